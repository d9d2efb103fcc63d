import ts from 'typescript';
import { REFUSED_GLOBALS } from '../runtime/refusals';
import type { Finding } from './answers';
import { editsOf, PREFERENCES, STYLE } from './edits';

/** Unknown names, imports and exports, and assignments to constants. */
const CERTAIN = [2304, 2305, 2307, 2451, 2459, 2551, 2552, 2584, 2588, 2632, 2724];
/** Unknown names and members. */
const MISNAMED = [2304, 2551, 2552];
/** Looking for fixes is slow, and pasted code may have hundreds of errors. */
const MOST_FIXED = 20;
/** TypeScript gives these numbers to its complaints of a missing annotation. */
const isImplicitAny = (code: number): boolean => code >= 7000 && code < 8000;

const refusals = new Map(REFUSED_GLOBALS);

export function findingsIn(service: ts.LanguageService, tree: ts.SourceFile): Finding[] {
  const { fileName, text } = tree;
  const syntactic = service.getSyntacticDiagnostics(fileName);
  // Code that does not parse has many type errors, and all of them are beside the point.
  const diagnostics =
    syntactic.length > 0
      ? syntactic
      : service
          .getSemanticDiagnostics(fileName)
          // JavaScript has no way to say what it means, so only what is surely a slip is reported.
          .filter(({ code }) => !fileName.endsWith('.js') || CERTAIN.includes(code));
  const fixesAt = (from: number, to: number, code: number): Finding['fixes'] =>
    service
      .getCodeFixesAtPosition(fileName, from, to, [code], STYLE, PREFERENCES)
      .filter(({ fixName }) => fixName === 'import' || fixName === 'spelling')
      .map(({ description, changes }) => ({ name: description, edits: editsOf(changes) }));
  return diagnostics.map(({ start = 0, length = 0, code, messageText }, place) => {
    const message = ts.flattenDiagnosticMessageText(messageText, '\n');
    return {
      from: start,
      to: start + length,
      severity: isImplicitAny(code) ? 'warning' : 'error',
      message: reworded(message, text.slice(start, start + length)),
      fixes:
        place < MOST_FIXED && MISNAMED.includes(code) ? fixesAt(start, start + length, code) : [],
    };
  });
}

/** TypeScript's advice about settings and packages cannot be followed here. */
function reworded(message: string, culprit: string): string {
  if (message.startsWith('Cannot find name') && refusals.has(culprit)) {
    return `${culprit} is not available. ${refusals.get(culprit)}.`;
  }
  return message.replace(/ Do you need to (change|install) .*/, '');
}
