// Decides which entry, if any, some inline code means. A wrong link is worse than none.
import { isMostlyLua, resolveLua } from './lua-names';
import { isCallable, isTable, withMembers, type Entry } from './model';
import type { Reference } from './reference';

/** Where the code stands. */
export interface NameContext {
  /** A log is about other code too, so a plain word there is just a word. */
  in: 'manual' | 'log';
  /** The exports that the page is about. */
  symbols?: readonly string[];
  /** The Lua subject that the page is about. */
  lua?: string;
  /** The export whose comment it is in. Otherwise the page's first is the main one. */
  owner?: string;
  /** The page's source. A bare `pause` is a voice's only where voices are spoken of. */
  text?: string;
}

/** The address that some inline code should link to. */
export type CodeLinker = (code: string) => string | undefined;

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Whatever is reached through these belongs to something else. */
const FOREIGN = words(`Math Array Object String Number JSON Map Set Date Promise console document
  window navigator performance process canvas context ctx gl math table string io os love lua std`);
/** Names that the language's own objects have too, or that a script exports. */
const COMMON = words(`add at clear delete fill filter find get has join keys map pop push reverse
  set shift slice sort split values length size name update draw get_time getTime`);
const PATH = /^[A-Za-z_]\w*(?:(?:\(\))?[.:][A-Za-z_]\w*)*(\(\))?$/;
/** No Lua name starts from `an`, or has a capital. */
const ONLY_TYPESCRIPT = /^an\.|^[^(]*[A-Z]/;

export function codeLinker(reference: Reference | undefined, context: NameContext): CodeLinker {
  if (!reference) return () => undefined;
  const names = new Names(reference, context);
  const { lua: subject, text = '' } = context;
  const isLua = context.in === 'manual' && (Boolean(subject) || isMostlyLua(text));
  return (code) => {
    const tsUrl = reference.urlOf(names.resolve(code));
    const luaUrl = resolveLua(reference.lua, code, { isLua, subject })?.url;
    // A log may be of any version of the engine, and the TypeScript entry leads on to the Lua one.
    if (context.in === 'log') return tsUrl ?? luaUrl;
    return luaUrl ?? (!isLua || ONLY_TYPESCRIPT.test(code) ? tsUrl : undefined);
  };
}

export class Names {
  readonly #subject: Entry[];
  readonly #inLog: boolean;

  constructor(
    private readonly reference: Reference,
    private readonly context: NameContext,
  ) {
    this.#subject = withMembers(reference.named(context.symbols ?? []));
    this.#inLog = context.in === 'log';
  }

  resolve(code: string): Entry | undefined {
    const path = withoutArguments(code.replace(/^new /, '').replace(/;$/, ''));
    if (!PATH.test(path)) return undefined;
    const called = path.endsWith('()');
    const parts = path.replaceAll('()', '').split(/[.:]/);
    if (parts.length > 1) return this.#follow(parts.map(camelCase));
    const [name] = parts;
    if (/^[A-Z]/.test(name)) return this.reference.get(name);
    if (!isCompound(camelCase(name))) {
      const entry = this.#word(name, called);
      return entry && canTake(entry, code) ? entry : undefined;
    }
    return this.#compound(camelCase(name)) ?? this.#flat(name);
  }

  /** `an.timer.after`, `layer.drawFrom`, `this.spring.pull` or `shadow:draw_from`. */
  #follow(parts: string[]): Entry | undefined {
    if (FOREIGN.has(parts[0])) return undefined;
    const start = parts.findIndex((part, at) => at < parts.length - 1 && this.#receiver(part));
    const last = parts.at(-1)!;
    if (start >= 0) {
      let entry = this.#receiver(parts[start]);
      for (const name of parts.slice(start + 1)) entry = entry && this.#member(entry, name);
      return entry;
    }
    if (parts.length === 2 && parts[0] === 'this' && !this.#inLog) {
      const object = this.reference.get('GameObject');
      return object && this.#member(object, last);
    }
    if (!isCompound(last) || COMMON.has(last) || /^[A-Z]/.test(parts[0])) return undefined;
    return this.#pick(this.#called(last).filter((entry) => entry.owner && isCallable(entry)));
  }

  /** What a name before a dot stands for: `layer` is a `Layer`. */
  #receiver(name: string): Entry | undefined {
    return [name, name[0].toUpperCase() + name.slice(1)]
      .map((id) => this.reference.get(id))
      .find((entry) => entry && (entry.members.length > 0 || entry.kind === 'constant'));
  }

  #member(of: Entry, name: string): Entry | undefined {
    const owner = of.members.length > 0 ? of : this.reference.get(of.yields);
    return owner && this.reference.membersOf(owner).find((member) => member.name === name);
  }

  /** `drawFrom`: too particular a name to be anything else, though a log's variable can match a field. */
  #compound(name: string): Entry | undefined {
    if (COMMON.has(name)) return undefined;
    return this.#pick(this.#called(name).filter((entry) => !this.#inLog || isCallable(entry)));
  }

  /** `layer_draw_from`, as the original's C functions are named. */
  #flat(name: string): Entry | undefined {
    const [, head, rest] = /^([a-z]+)_(.+)$/.exec(name) ?? [];
    const receiver = head && this.#receiver(head);
    const entry = receiver ? this.#member(receiver, camelCase(rest)) : undefined;
    // `spring_add` is not the `add` that a spring inherits.
    const isOwn = receiver && [receiver.id, receiver.yields].includes(entry?.owner);
    return entry && isOwn && isCallable(entry) ? entry : undefined;
  }

  /** `tween`, `push` or `x`: it may as well be a parameter, an option or the reader's own variable. */
  #word(name: string, called: boolean): Entry | undefined {
    const matches = this.#called(name).filter((entry) => !called || isCallable(entry));
    if (this.#inLog) {
      const sure = called && matches.length === 1 && !matches[0].owner && !COMMON.has(name);
      return sure ? matches[0] : undefined;
    }
    // Wherever it stands, a bare `draw` is most likely the function that a script exports.
    if (name === 'draw') return undefined;
    const isParameterIn = (entries: Entry[]): boolean =>
      !called &&
      entries.some(({ forms }) =>
        forms.some(({ parameters }) => parameters.some((parameter) => parameter.name === name)),
      );
    const { symbols = [], owner = symbols[0], text = '' } = this.context;
    const isAside = (entry: Entry): boolean =>
      entry.owner !== owner && this.reference.get(entry.owner)?.kind === 'interface';
    const own = matches.filter((entry) => this.#subject.includes(entry) && !isAside(entry));
    if (own.length > 0) return isParameterIn(this.#subject) ? undefined : only(own);
    if (COMMON.has(name) || isParameterIn(this.reference.entries)) return undefined;
    const entry = only(matches);
    if (!entry?.owner) return entry;
    return isCallable(entry) && new RegExp(`\\b${entry.owner}\\b`, 'i').test(text)
      ? entry
      : undefined;
  }

  /** The entries of this name. A colour is not meant by a bare `red`. */
  #called(name: string): Entry[] {
    return this.reference.entries.filter(
      (entry) =>
        entry.name === name &&
        entry.kind !== 'constructor' &&
        !(entry.owner && !isCompound(name) && isTable(this.reference.get(entry.owner)!)),
    );
  }

  #pick(matches: Entry[]): Entry | undefined {
    return only(matches) ?? only(matches.filter((entry) => this.#subject.includes(entry)));
  }
}

const only = (entries: Entry[]): Entry | undefined =>
  entries.length === 1 ? entries[0] : undefined;
const isCompound = (name: string): boolean => /[a-z\d][A-Z]/.test(name);

/** A call with too many arguments is to some other function of that name. */
function canTake({ forms }: Entry, call: string): boolean {
  const list = /\((.*)\)/.exec(call)?.[1].replace(/[([{].*[)\]}]|'.*'/, '');
  const given = list ? list.split(',').length : 0;
  return forms.some(
    ({ code, parameters }) => given <= parameters.length || code[0].includes('...'),
  );
}

function camelCase(name: string): string {
  return name.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** Empties each pair of brackets. */
function withoutArguments(code: string): string {
  let depth = 0;
  let kept = '';
  for (const character of code) {
    if (character === ')') depth--;
    if (depth === 0) kept += character;
    if (character === '(') depth++;
  }
  return kept;
}
