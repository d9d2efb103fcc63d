import type { SyntaxNode } from '@lezer/common';
import {
  definitionsIn,
  GLOBALS,
  keyAt,
  keyOf,
  memberKey,
  type ProjectDefinition,
} from './definitions';
import { given, kindKey, STRINGS, type GivenDefinition } from './given';
import { requiredFile } from './modules';
import { argumentsOf, partsOf, type LuaFile } from './tree';

export type Named = ProjectDefinition | GivenDefinition;

/** How many expressions one question may look into. Values can be defined by each other. */
const MOST_STEPS = 400;
/** The given functions whose result is, as far as its fields go, their arguments. */
const PASS_THROUGH = ['setmetatable', 'make_entity', 'tune', 'table.copy'].map((it) => `.${it}`);

export const isFunction = (node: SyntaxNode | undefined): node is SyntaxNode =>
  !!node && /^(FunctionDeclaration|FunctionExpression|LocalFunction)$/.test(node.name);

/** What a project's names mean. Lua has no types, so this follows the values that they are given. */
export class Names {
  readonly all: Named[];
  readonly #byKey = new Map<string, Named[]>();

  constructor(readonly files: LuaFile[]) {
    const own = files.flatMap(definitionsIn);
    // A name's function or first value tells more of it than a later assignment does.
    const rank = (it: ProjectDefinition): number =>
      Number(it.owner !== undefined && !isFunction(it.value));
    this.all = [...own.sort((a, b) => rank(a) - rank(b)), ...given];
    for (const named of this.all) {
      if (!this.#byKey.get(named.key)?.push(named)) this.#byKey.set(named.key, [named]);
    }
  }

  get globals(): Named[] {
    return this.all.filter(({ owner }) => owner === GLOBALS);
  }

  withKey(key: string | undefined): Named[] {
    return this.#byKey.get(key ?? '') ?? [];
  }

  /** The fields and methods that an expression is known to have. */
  membersOf(file: LuaFile, node: SyntaxNode): Named[] {
    const keys = this.keysOf(file, node);
    return this.all.filter(({ owner }) => owner !== undefined && keys.includes(owner));
  }

  /** What a name or a dotted path may mean, likeliest first. An unknown value's method goes by its name. */
  meaningsOf(file: LuaFile, node: SyntaxNode): Named[] {
    const name = file.textOf(node.getChild('PropertyName'));
    if (!name) return this.withKey(keyOf(file, node));
    const known = this.keysOf(file, node.firstChild!).flatMap((it) =>
      this.withKey(memberKey(it, name)),
    );
    if (known.length > 0 || node.name !== 'MethodExpression') return known;
    return this.all.filter((it) => it.name === name && isMethod(it));
  }

  /** What a call runs: a function, by whatever name, or a class's `new`. */
  calledBy(file: LuaFile, callee: SyntaxNode): Named | undefined {
    const keys = this.keysOf(file, callee);
    const others = [...keys, ...keys.map((key) => memberKey(key, 'new'))];
    return [...this.meaningsOf(file, callee), ...others.flatMap((key) => this.withKey(key))].find(
      isCallable,
    );
  }

  /** The keys of everything that may be the same value as an expression. */
  keysOf(file: LuaFile, node: SyntaxNode): string[] {
    return [...new Set(this.#follow(file, node, { steps: MOST_STEPS, within: new Set() }))];
  }

  #follow(file: LuaFile, node: SyntaxNode | undefined, search: Search): string[] {
    const place = node && `${keyAt(file, node)}-${node.to}`;
    if (!node || !place || search.within.has(place) || search.steps-- <= 0) return [];
    search.within.add(place);
    const keys = this.#step(file, node, search);
    search.within.delete(place);
    return keys;
  }

  #step(file: LuaFile, node: SyntaxNode, search: Search): string[] {
    const follow = (it: SyntaxNode | undefined): string[] => this.#follow(file, it, search);
    const [first, second, third] = partsOf(node);
    switch (node.name) {
      case 'String':
        return [STRINGS];
      case 'Table':
        return [keyAt(file, node)];
      case 'ParenthesizedExpression':
        return follow(first);
      case 'BinaryExpression':
        if (node.getChild('or')) return [first, second].flatMap(follow);
        if (node.getChild('and')) return follow(second);
        return third && file.textOf(second) === '..' ? [STRINGS] : [];
      case 'CallExpression':
        return this.#resultOf(file, node, search);
      case 'MemberExpression':
      case 'MethodExpression':
        return [...new Set(follow(first))].flatMap((owner) =>
          this.#withValues(memberKey(owner, file.textOf(second)), search),
        );
      default: {
        const key = keyOf(file, node);
        return key === undefined ? [] : this.#withValues(key, search);
      }
    }
  }

  #withValues(key: string, search: Search): string[] {
    if (key.startsWith('.fonts.') || key === '.pixel_font') return [kindKey('font')];
    const values = this.withKey(key).flatMap((it) =>
      'file' in it ? this.#follow(it.file, it.value, search) : [],
    );
    // A metatable hands on the fields of its `__index`.
    const index = memberKey(key, '__index');
    const inherited = this.#byKey.has(index) ? this.#withValues(index, search) : [];
    return [key, ...values, ...inherited];
  }

  #resultOf(file: LuaFile, call: SyntaxNode, search: Search): string[] {
    const given = argumentsOf(call);
    const callees = this.#follow(file, call.firstChild!, search);
    if (callees.includes('.class')) return [kindKey('entity')];
    if (callees.includes(kindKey('entity'))) return callees;
    if (callees.some((key) => PASS_THROUGH.includes(key))) {
      const keys = given.flatMap((it) => this.#follow(file, it, search));
      return callees.includes('.make_entity') ? [...keys, kindKey('entity')] : keys;
    }
    if (callees.includes('.require') && given[0]?.name === 'String') {
      const module = this.moduleNamed(file.stringOf(given[0]));
      return module ? this.#returnedBy(module, module.tree.topNode, search) : [];
    }
    return callees
      .flatMap((key) => this.withKey(key))
      .flatMap((it) => {
        if ('entry' in it) {
          const { returns = '' } = it.entry;
          return returns === 'string' ? STRINGS : kindKey(returns);
        }
        return isFunction(it.value)
          ? this.#returnedBy(it.file, it.value.getChild('Block'), search)
          : [];
      });
  }

  #returnedBy(file: LuaFile, block: SyntaxNode | null, search: Search): string[] {
    return this.#follow(file, partsOf(block?.getChild('ReturnStatement'))[0], search);
  }

  moduleNamed(name: string): LuaFile | undefined {
    const found = requiredFile(
      name,
      this.files.map((it) => it.name),
    );
    return this.files.find((it) => it.name === found);
  }
}

interface Search {
  steps: number;
  /** The expressions that are being followed, so that a circle ends. */
  within: Set<string>;
}

export function isCallable(named: Named): boolean {
  return 'entry' in named ? named.entry.usage.includes('(') : isFunction(named.value);
}

/** Whether it takes what stands before a colon as its first argument. */
export function isMethod(named: Named): boolean {
  if ('entry' in named) return /^\w+:/.test(named.entry.usage) || named.owner === STRINGS;
  const { file, value, owner } = named;
  if (!owner || !isFunction(value)) return false;
  const [first] = partsOf(value.getChild('ParamList'));
  return !!value.getChild('MethodExpression') || file.textOf(first) === 'self';
}
