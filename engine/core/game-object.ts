import { ActionList, type Action } from './actions';
import { checkFunction, checkNumbers, checkString, reject } from './check';
import { an } from './current';
import { internal, onJoin, onLeave } from './internal';
import { METHODS, Phase } from './line-up';
import type { ObjectClass, Selected, Selector } from './selector';
import { descendants, joinTree, TreeNode } from './tree';

/** What every object's constructor accepts, beside its own props. */
export interface ObjectInit {
  /** Unique among its parent's living children. @defaultValue none */
  name?: string;
  /** Pixels from the left. @defaultValue 0 */
  x?: number;
  /** Pixels from the top. @defaultValue 0 */
  y?: number;
}

/** A constructor's argument: optional, and possibly just a name, unless some prop is required. */
export type ObjectArguments<Props extends object> =
  Partial<Props> extends Props
    ? [init?: string | (ObjectInit & Props)]
    : [init: ObjectInit & Props];

/** The arguments of `action`, `earlyAction` and `lateAction`: an optional name, then a function. */
export type ActionArguments<T> = [action: Action<T>] | [name: string, action: Action<T>];

/**
 * A node of the object tree. It runs while it is a descendant of `an`, and dies with its parent.
 *
 * @typeParam Props - What the constructor takes beside `name`, `x` and `y`, kept as `props`.
 */
export class GameObject<Props extends object = object> {
  /** Unique among its parent's living children. */
  readonly name: string | undefined;
  /** Pixels from the left. Not relative to the parent. */
  x = 0;
  /** Pixels from the top. Not relative to the parent. */
  y = 0;
  /** The constructor's other values. Ready before a subclass's fields initialise. */
  readonly props: Props;
  /** The object that this one was added to. Undefined until then. */
  readonly parent: GameObject | undefined = undefined;
  /** In the order added. Dead children stay until the end of the tick. */
  readonly children: readonly GameObject[] = [];
  /** The labels given by `tag`. */
  readonly tags = new Set<string>();
  /** True from the moment that it or an ancestor is killed. */
  readonly dead: boolean = false;
  /** @internal */
  readonly [internal] = new TreeNode();

  // Objects that lack a phase's method are passed over, so one that is assigned later must be noticed.
  static {
    for (const name of METHODS) {
      Object.defineProperty(this.prototype, name, {
        get: () => undefined,
        set(this: GameObject, value: unknown) {
          const field = { value, writable: true, enumerable: true, configurable: true };
          Object.defineProperty(this, name, field);
          // What has no node is a class's prototype.
          if (this[internal]) this[internal].lineUp?.review(this);
          else an?.tree.lineUp.reviewAll();
        },
        configurable: true,
      });
    }
  }

  /** Takes a name, or `{ name, x, y }` with the class's own props. It runs only once it is added. */
  constructor(...[init = {} as ObjectInit & Props]: ObjectArguments<Props>) {
    if (typeof init !== 'string' && typeof init !== 'object') {
      reject('GameObject', 'its argument', 'a name or an object such as { x, y }', init);
    }
    const values: ObjectInit = typeof init === 'string' ? { name: init } : init;
    const { name, x = 0, y = 0, ...props } = values;
    if (!Number.isFinite(x + y)) checkNumbers('GameObject', { x, y });
    this.name = name;
    this.x = x;
    this.y = y;
    this.props = props as Props;
  }

  /** Override to run in the first phase of each tick. `dt` is in seconds. */
  earlyUpdate?(dt: number): void;
  /**
   * Override to run in the main phase of each tick. `dt` is in seconds of game time: 1/120 as a rule,
   * less in slow motion, and 0 in a hit-stop.
   */
  update?(dt: number): void;
  /** Override to run in the last phase of each tick. `dt` is in seconds. */
  lateUpdate?(dt: number): void;
  /** Override to run once, at the end of the tick in which the object died. */
  destroy?(): void;
  /** @internal */
  [onJoin]?(): void;
  /** @internal */
  [onLeave]?(): void;

  /**
   * Adds a child and returns it. It first runs in the next tick. A named child kills the sibling
   * of that name, and a child added to a dead object dies at once.
   */
  add<T extends GameObject>(child: T): T {
    checkAddable(this, child);
    const node = this[internal];
    (child as { parent: GameObject }).parent = this;
    (this.children as GameObject[]).push(child);
    if (node.lineUp) node.lineUp.stale = true;
    if (child.name !== undefined) {
      const replaced = (node.named ??= new Map()).get(child.name);
      node.named.set(child.name, child);
      replaced?.kill();
    }
    if (this.dead) child.kill();
    else if (node.inTree) joinTree(child);
    return child;
  }

  /** Adds this object to `parent`, and returns this object. */
  flowTo(parent: GameObject): this {
    return parent.add(this);
  }

  /** The living child with this name, or the first of this class. Undefined if there is none. */
  child<S extends Selector>(selector: S): Selected<S> | undefined {
    const found =
      typeof selector === 'string'
        ? this[internal].named?.get(selector)
        : this.children.find((child) => !child.dead && child.is(selector));
    return found?.dead ? undefined : (found as Selected<S> | undefined);
  }

  /** Assigns fields, and returns this object. */
  set(values: Partial<this>): this {
    return Object.assign(this, values);
  }

  /** Calls `setUp` with this object, and returns this object. */
  build(setUp: (self: this) => void): this {
    setUp(this);
    return this;
  }

  /** Adds tags, and returns this object. */
  tag(...tags: string[]): this {
    for (const tag of tags) {
      checkString('tag', 'a tag', tag);
      this.tags.add(tag);
    }
    return this;
  }

  /** Whether this object is of this class. */
  is<T extends GameObject>(selector: ObjectClass<T>): this is T;
  /** Whether this object has this name or tag. */
  is(selector: Selector): boolean;
  is(selector: Selector): boolean {
    if (typeof selector === 'string') return this.name === selector || this.tags.has(selector);
    if (typeof selector !== 'function') reject('is', 'selector', 'a tag or a class', selector);
    return this instanceof selector;
  }

  /**
   * The descendants, depth first: all of them, or those with a name, tag or class. Those killed in
   * this tick are still listed, with `dead` set.
   */
  all<S extends Selector = string>(selector?: S): Selected<S>[] {
    const found = descendants(this);
    if (selector === undefined) return found as Selected<S>[];
    // Several times quicker than `instanceof`, which looks into the class again for every object.
    const prototype = typeof selector === 'function' && selector.prototype;
    return found.filter((object) =>
      prototype ? Object.prototype.isPrototypeOf.call(prototype, object) : object.is(selector),
    ) as Selected<S>[];
  }

  /**
   * Marks this object and its descendants dead at once; they leave the tree when the tick ends.
   * With a name, tag or class: kills this object if it matches, otherwise each descendant that does.
   */
  kill(selector?: Selector): void {
    if (selector === undefined || this.is(selector)) an.tree.kill(this);
    else for (const object of this.all(selector)) object.kill();
  }

  /**
   * Ties this object to `target`, and returns this object. When the target dies, however it dies,
   * `onDeath` runs at once; without one, this object dies too.
   */
  link(target: GameObject, onDeath?: (self: this) => void): this {
    if (!(target instanceof GameObject)) reject('link', 'target', 'a GameObject', target);
    if (onDeath !== undefined) checkFunction('link', 'onDeath', onDeath);
    an.tree.link(this, target, onDeath && (() => onDeath(this)));
    return this;
  }

  /** Runs a function after `earlyUpdate` in each tick. See {@link action}. */
  earlyAction(...args: ActionArguments<this>): this {
    return addAction(this, 'earlyAction', Phase.Early, args);
  }

  /**
   * Runs a function after `update` in each tick, until it returns `true`. A name replaces the
   * action of that name. Returns this object.
   */
  action(...args: ActionArguments<this>): this {
    return addAction(this, 'action', Phase.Main, args);
  }

  /** Runs a function after `lateUpdate` in each tick. See {@link action}. */
  lateAction(...args: ActionArguments<this>): this {
    return addAction(this, 'lateAction', Phase.Late, args);
  }
}

function checkAddable(parent: GameObject, child: GameObject): void {
  if (!(child instanceof GameObject)) reject('add', 'child', 'a GameObject', child);
  if (child.dead) throw new Error('add: the child is dead');
  if (child.parent) throw new Error('add: the child already has a parent');
  for (let above: GameObject | undefined = parent; above; above = above.parent) {
    if (above === child) throw new Error('add: an object cannot be its own descendant');
  }
}

function addAction<T extends GameObject>(
  owner: T,
  call: string,
  phase: Phase,
  args: ActionArguments<T>,
): T {
  const [name, action] = args.length === 2 ? args : [undefined, args[0]];
  checkFunction(call, 'action', action);
  const lists = (owner[internal].actions ??= []);
  (lists[phase] ??= new ActionList()).add(name, action);
  owner[internal].lineUp?.review(owner);
  return owner;
}
