import { Engine } from '../../engine/core/engine';
import { GameObject } from '../../engine/core/game-object';
import { Collider } from '../../engine/physics/collider';
import { rig } from '../../engine/physics/rig';
import type { SourceLocation } from '../compiler/program';
import { stackOf } from './modules';
import { builtInOf, classOf, peek, peekText, shownGetters, UNREAD } from './peek';
import { MAX_ROW_TEXT, note, paged, type Branch } from './rows';

/** What a value holds, which is read a part at a time since there may be millions. */
interface Contents {
  shape: 'list' | 'map' | 'record';
  count: number;
  slice(from: number, to: number): [key: unknown, value: unknown][];
}

const PREVIEWED = 4;
/** Every game object has these, so they come after its own. */
const TREE_FIELDS = ['props', 'tags', 'parent', 'children', 'dead'];
/** The parts of `an` that scripts know nothing of. */
const ENGINE_INTERNALS = ['clock', 'assets', 'tree', 'graphics', 'library', 'panel', 'traces'];

/** Turns values into branches. It changes nothing, and runs none of a script's getters or methods. */
export class FieldReader {
  constructor(
    private readonly parseStack: (stack: string) => SourceLocation[],
    /** Whether a game object's `parent` opens, which leads to the whole game. */
    private readonly climbs: boolean,
  ) {}

  /** `above` lists the values that this one is inside. */
  branch(key: string, value: unknown, above: readonly unknown[] = []): Branch {
    try {
      return this.#read(key, value, above);
    } catch {
      // A proxy can throw at any reading, and so can what only claims to be a Map.
      return note('(cannot be read)', key);
    }
  }

  #read(key: string, value: unknown, above: readonly unknown[]): Branch {
    const kind = kindOf(value);
    if (kind !== 'object') return { key, text: brief(value), kind };
    if (above.includes(value)) return note(`${brief(value)} (circular)`, key);
    const object = value as object;
    const contents = contentsOf(object);
    const barred = !this.climbs && key === 'parent' && value instanceof GameObject;
    if (barred) return { key, text: brief(value), kind };
    const stack = isError(object) ? this.parseStack(stackOf(object) ?? '') : [];
    const children = (): Branch[] => [
      ...frameBranches(stack),
      ...this.#entries(contents, [...above, value]),
    ];
    const opens = contents.count + stack.length > 0;
    return { key, text: preview(object, contents), kind, children: opens ? children : undefined };
  }

  #entries({ count, slice }: Contents, above: readonly unknown[]): Branch[] {
    return paged(count, (from, to) =>
      slice(from, to).map(([key, value], index) => {
        if (kindOf(key) !== 'object') return this.branch(keyText(key), value, above);
        return this.branch(String(from + index), { key, value }, above);
      }),
    );
  }
}

export function frameBranches(stack: SourceLocation[]): Branch[] {
  return stack.map((at) => ({ ...note(`at ${at.file}:${at.line}`), at }));
}

export function isError(value: unknown): boolean {
  return kindOf(value) === 'object' && builtInOf(value as object) === 'Error';
}

function kindOf(value: unknown): Branch['kind'] {
  if (value === UNREAD) return 'note';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'function') return 'function';
  return typeof value === 'object' && value !== null ? 'object' : 'constant';
}

function contentsOf(value: object): Contents {
  const builtIn = builtInOf(value);
  if (builtIn === 'Map' || builtIn === 'Set') {
    const { prototype } = builtIn === 'Map' ? Map : Set;
    const slice: Contents['slice'] = (from, to) => {
      const entries: [unknown, unknown][] = [];
      let index = 0;
      for (const [key, item] of Reflect.apply(prototype.entries, value, [])) {
        if (index >= to) break;
        if (index >= from) entries.push([builtIn === 'Map' ? key : index, item]);
        index++;
      }
      return entries;
    };
    const count = Reflect.get(prototype, 'size', value);
    return { shape: builtIn === 'Map' ? 'map' : 'list', count, slice };
  }
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && builtIn !== 'DataView')) {
    const count = Array.isArray(value)
      ? value.length
      : Reflect.get(Uint8Array.prototype, 'length', value);
    const slice: Contents['slice'] = (from, to) =>
      Array.from({ length: to - from }, (_, index) => [from + index, peek(value, from + index)]);
    return { shape: 'list', count, slice };
  }
  const body = bodyOf(value);
  const keys = [...keysOf(value), ...body.keys()];
  const slice: Contents['slice'] = (from, to) =>
    keys.slice(from, to).map((key) => [key, body.get(key) ?? peek(value, key)]);
  return { shape: 'record', count: keys.length, slice };
}

function keysOf(value: object): string[] {
  if (isError(value)) return Object.getOwnPropertyNames(value).filter((key) => key !== 'stack');
  if (!(value instanceof GameObject)) return [...Object.keys(value), ...shownGetters(value)];
  const keys = [...Object.getOwnPropertyNames(value), ...shownGetters(value)];
  const hidden = value instanceof Engine ? ENGINE_INTERNALS : [];
  return [...keys.filter((key) => !TREE_FIELDS.includes(key)), ...TREE_FIELDS].filter(
    (key) => !hidden.includes(key) && (key !== 'name' || peek(value, key) !== undefined),
  );
}

/** What a collider's methods would tell, since it has no fields for that. */
function bodyOf(value: object): Map<string, unknown> {
  const body = value instanceof Collider ? value[rig].body : undefined;
  if (!body) return new Map();
  return new Map<string, unknown>([
    ['getVelocity()', body.velocity],
    ['getAngle()', body.rig.angle],
    ['getAngularVelocity()', body.native.GetAngularVelocity()],
    ['getMass()', body.rig.mass],
    ['isAwake()', body.native.IsAwake()],
  ]);
}

/** A value in a word or two. */
function brief(value: unknown): string {
  if (value === UNREAD) return '(getter)';
  if (typeof value === 'string') return `'${value.slice(0, MAX_ROW_TEXT)}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[function ${peekText(value, 'name') || '(anonymous)'}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  try {
    const name = classOf(value);
    return name === 'Object' ? '{…}' : name === 'Array' ? '[…]' : name;
  } catch {
    return '{…}';
  }
}

function keyText(key: unknown): string {
  return typeof key === 'string' ? key : brief(key);
}

/** An object on one line, by the first few things that it holds. */
function preview(value: object, { shape, count, slice }: Contents): string {
  const name = classOf(value);
  const builtIn = builtInOf(value);
  if (builtIn === 'Error') return `${peekText(value, 'name')}: ${peekText(value, 'message')}`;
  if (builtIn === 'RegExp') return `/${Reflect.get(RegExp.prototype, 'source', value)}/`;
  if (builtIn === 'Date') return String(new Date(Date.prototype.getTime.call(value)).toJSON());

  const shown = slice(0, Math.min(count, PREVIEWED)).map(([key, item]) => {
    const text = brief(typeof item === 'number' && Math.abs(item) > 0.1 ? +item.toFixed(2) : item);
    return shape === 'list'
      ? text
      : shape === 'map'
        ? `${brief(key)} => ${text}`
        : `${key}: ${text}`;
  });
  const inside =
    count === 0 ? '' : ` ${[...shown, ...(count > PREVIEWED ? ['…'] : [])].join(', ')} `;
  const label =
    (name === 'Object' || name === 'Array' ? '' : name) + (shape === 'record' ? '' : `(${count})`);
  return `${label} ${shape === 'list' ? `[${inside}]` : `{${inside}}`}`.trimStart();
}
