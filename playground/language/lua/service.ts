import type { SyntaxNode } from '@lezer/common';
import { luaSyntaxError } from '../../../engine/lua/vm/syntax';
import { withPlainBreaks, type TextEdit } from '../../editor/differences';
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
} from '../answers';
import { describe } from './descriptions';
import { findingOf } from './findings';
import { canRun, isRequired } from './modules';
import { keyAt, memberKey } from './definitions';
import { Names, type Named } from './names';
import { callAt, signatureOf } from './signature';
import { misspellingsIn } from './spelling';
import { stringsFor } from './strings';
import { offersAt, type Offer } from './suggestions';
import { LuaFile } from './tree';

/** Stands for the name being typed. As a call, it parses as a statement and as a value alike. */
const STAND_IN = '_()';

/** Answers the editor's questions about a Lua file. */
export class LuaService implements Answerer {
  readonly #lua: WebAssembly.Module;
  /** The last project asked about, so that only the file which has changed is parsed again. */
  #parsed = new Map<string, { text: string; file: LuaFile }>();

  constructor(wasm: BufferSource) {
    this.#lua = new WebAssembly.Module(wasm);
  }

  /** Lua itself says what is a syntax error, so that the editor and a run never disagree. */
  check(source: Source): Finding[] {
    if (!canRun(source.file)) return [];
    const { names, file } = this.#open(source);
    const problem = luaSyntaxError(this.#lua, file.text);
    if (!problem) return misspellingsIn(names, file);
    const stumbles = file.all('⚠').map(({ from }) => from);
    return [findingOf(file.text, problem, stumbles)];
  }

  suggest(source: Source, at: number): Suggestions | undefined {
    const { names, file } = this.#open(source);
    const node = file.tree.resolveInner(at, -1);
    if (node.name.endsWith('Comment') || node.name === 'Number') return undefined;
    if (node.name === 'String') {
      const { from, to, isClosed } = file.insideOf(node);
      if (at < from || at > to) return undefined;
      const labels = stringsFor(names, file, node, source);
      const options = labels.map((label) => ({ label, kind: 'string', rank: 0 }));
      return { from, to: isClosed ? to : at, inString: true, options };
    }
    const { from, offers } = this.#offers(source, at);
    const options = offers.map(({ label, kind, rank }) => ({ label, kind, rank }));
    return { from, to: at, inString: false, options };
  }

  detail(
    source: Source,
    at: number,
    { label }: Suggestion,
  ): { description: Description; imports: TextEdit[] } | undefined {
    const named = this.#offers(source, at).offers.find((it) => it.label === label)?.named;
    return named && { description: describe(named), imports: [] };
  }

  hover(source: Source, at: number): (Description & Span) | undefined {
    const { names, file } = this.#open(source);
    const node = nameAt(file, at);
    const named = node && meaningOf(names, file, node);
    return named && { from: node.from, to: node.to, ...describe(named) };
  }

  signature(source: Source, at: number): Signature | undefined {
    const { names, file } = this.#open(source);
    const call = callAt(names, file, at);
    return call && signatureOf(call);
  }

  definition(source: Source, at: number): Definition | undefined {
    const { names, file } = this.#open(source);
    const string = file.tree.resolveInner(at, 1);
    if (string.name === 'String' && isRequired(file, string)) {
      const module = names.moduleNamed(file.stringOf(string));
      return module && { file: module.name, from: 0, to: 0 };
    }
    const node = nameAt(file, at);
    const named = node && meaningOf(names, file, node);
    if (!named) return undefined;
    if ('entry' in named) return { entries: describe(named).entries };
    return { file: named.file.name, from: named.node.from, to: named.node.to };
  }

  #offers(source: Source, at: number): { from: number; offers: Offer[] } {
    const text = withPlainBreaks(source.files[source.file]);
    const from = at - /\w*$/.exec(text.slice(Math.max(0, at - 100), at))![0].length;
    const files = {
      ...source.files,
      [source.file]: text.slice(0, from) + STAND_IN + text.slice(at),
    };
    const { names, file } = this.#open({ ...source, files });
    return { from, offers: offersAt(names, file, from) };
  }

  #open(source: Source): { names: Names; file: LuaFile } {
    const before = this.#parsed;
    this.#parsed = new Map();
    for (const [name, text] of Object.entries(source.files)) {
      if (name !== source.file && !canRun(name)) continue;
      const known = before.get(name);
      this.#parsed.set(
        name,
        known?.text === text ? known : { text, file: new LuaFile(name, text) },
      );
    }
    const files = [...this.#parsed.values()].map(({ file }) => file);
    return { names: new Names(files), file: this.#parsed.get(source.file)!.file };
  }
}

function nameAt({ tree }: LuaFile, at: number): SyntaxNode | undefined {
  return ([1, -1] as const)
    .map((side) => tree.resolveInner(at, side))
    .find(({ name }) => /^((Variable|Property)(Name|Definition)|Self)$/.test(name));
}

function meaningOf(names: Names, file: LuaFile, node: SyntaxNode): Named | undefined {
  if (node.name === 'PropertyDefinition')
    return names.withKey(memberKey(keyAt(file, node.parent!.parent!), file.textOf(node)))[0];
  return names.meaningsOf(file, node.name === 'PropertyName' ? node.parent! : node)[0];
}
