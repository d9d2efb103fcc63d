import type { TextEdit } from '../editor/differences';
import type {
  Answerer,
  Definition,
  Description,
  Finding,
  Signature,
  Source,
  Span,
  Suggestion,
  Suggestions,
} from './answers';
import { describe, entriesAt, entriesOf, signatureOf } from './descriptions';
import { editsOf, PREFERENCES, spanOf, STYLE } from './edits';
import { findingsIn } from './findings';
import type { ScriptTypes } from './script-types';
import { suggest } from './suggestions';
import { fileAt, pathOf, Workspace } from './workspace';

/** Answers the editor's questions about a script. */
export class Service implements Answerer {
  readonly #workspace: Workspace;

  constructor(types: ScriptTypes) {
    this.#workspace = new Workspace(types);
  }

  check(source: Source): Finding[] {
    return findingsIn(this.#workspace.service, this.#workspace.open(source));
  }

  suggest(source: Source, at: number): Suggestions | undefined {
    return suggest(this.#workspace, source, at);
  }

  detail(
    source: Source,
    at: number,
    { label, source: origin }: Suggestion,
  ): { description: Description; imports: TextEdit[] } | undefined {
    const { fileName } = this.#workspace.open(source);
    const { service, checker } = this.#workspace;
    const from = origin && pathOf(origin);
    const entry = from
      ? service
          .getCompletionsAtPosition(fileName, at, PREFERENCES)
          ?.entries.find(({ name, data }) => name === label && data?.fileName === from)
      : undefined;
    const details = service.getCompletionEntryDetails(
      fileName,
      at,
      label,
      STYLE,
      entry?.source,
      PREFERENCES,
      entry?.data,
    );
    if (!details) return undefined;
    const symbol = from
      ? undefined
      : service.getCompletionEntrySymbol(fileName, at, label, undefined);
    const imports = editsOf(details.codeActions?.[0].changes ?? []);
    return { description: describe(details, entriesOf(checker, symbol)), imports };
  }

  hover(source: Source, at: number): (Description & Span) | undefined {
    const tree = this.#workspace.open(source);
    const { service, checker } = this.#workspace;
    const info = service.getQuickInfoAtPosition(tree.fileName, at);
    if (!info?.displayParts?.length) return undefined;
    const span = spanOf(info.textSpan);
    return { ...span, ...describe(info, entriesAt(checker, tree, span.from)) };
  }

  signature(source: Source, at: number): Signature | undefined {
    const { fileName } = this.#workspace.open(source);
    const triggerReason = { kind: 'retrigger' } as const;
    const help = this.#workspace.service.getSignatureHelpItems(fileName, at, { triggerReason });
    return help && signatureOf(help);
  }

  definition(source: Source, at: number): Definition | undefined {
    const tree = this.#workspace.open(source);
    const { service } = this.#workspace;
    const found = service.getDefinitionAndBoundSpan(tree.fileName, at);
    for (const { fileName, textSpan } of found?.definitions ?? []) {
      const file = fileAt(fileName);
      if (file && Object.hasOwn(source.files, file)) return { file, ...spanOf(textSpan) };
    }
    const entries = this.hover(source, at)?.entries ?? [];
    return entries.length > 0 ? { entries } : undefined;
  }
}
