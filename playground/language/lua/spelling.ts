import type { Finding } from '../answers';
import { keyOf } from './definitions';
import { isCallable, type Names } from './names';
import type { LuaFile } from './tree';

/** Pasted code may have hundreds, and each is compared with every name. */
const MOST_REPORTED = 20;

/**
 * Calls of a function that nothing defines, where one with nearly that name exists. Any other
 * unknown name is let be, since a script can make its globals as it runs.
 */
export function misspellingsIn(names: Names, file: LuaFile): Finding[] {
  const functions = names.all.filter(
    (it) => isCallable(it) || ('file' in it && it.value?.name === 'CallExpression'),
  );
  const findings: Finding[] = [];
  for (const { firstChild: callee } of file.all('CallExpression')) {
    const key = keyOf(file, callee!);
    if (key === undefined || names.withKey(key).length > 0) continue;
    const owner = key.slice(0, key.lastIndexOf('.'));
    // Only the globals and the libraries are known in full.
    if (owner && !names.withKey(owner).some((it) => 'entry' in it)) continue;
    const { from, to } = callee!.getChild('PropertyName') ?? callee!;
    const name = file.text.slice(from, to);
    const meant = functions.find((it) => it.owner === owner && isOneSlipFrom(name, it.name))?.name;
    if (!meant) continue;
    findings.push({
      from,
      to,
      severity: 'warning',
      message: `Nothing defines '${name}'. Did you mean '${meant}'?`,
      fixes: [{ name: `Change to '${meant}'`, edits: [{ from, to, insert: meant }] }],
    });
    if (findings.length === MOST_REPORTED) break;
  }
  return findings;
}

/** Whether a letter was added, dropped or changed, or two were swapped. */
function isOneSlipFrom(typed: string, name: string): boolean {
  if (typed.length < 4 || typed === name) return false;
  let at = 0;
  while (typed[at] === name[at]) at++;
  const [a, b] = [typed.slice(at), name.slice(at)];
  const isSwapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwapped || a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1);
}
