import type { ActionList } from './actions';
import type { GameObject } from './game-object';
import { internal, onJoin, onLeave } from './internal';
import type { TimeScale } from './time-scale';

export enum Phase {
  Early,
  Main,
  Late,
}

interface Link {
  linker: GameObject;
  target: GameObject;
  onDeath: (() => void) | undefined;
}

/** The tree's bookkeeping for one object. Most objects need none of it, so it is made on demand. */
export class TreeNode {
  inTree = false;
  /** Apart from `dead`, which a script can assign. */
  killed = false;
  named: Map<string, GameObject> | undefined;
  actions: (ActionList | undefined)[] | undefined;
  /** Links in either direction. */
  links: Set<Link> | undefined;
}

/** The life cycle of a game's objects: running them, killing them and clearing them away. */
export class Tree {
  /** Runs once every object has had its tick. The interface finishes its modals then. */
  afterPhases: (() => void) | undefined;
  readonly #root: GameObject;
  readonly #running: GameObject[] = [];
  /** The node of each running object. */
  readonly #nodes: TreeNode[] = [];
  #killed: GameObject[] = [];

  constructor(root: GameObject) {
    this.#root = root;
    root[internal].inTree = true;
  }

  /** Fixes who runs in this tick, so that objects added during it wait for the next. */
  beginTick(first: GameObject, last: GameObject): void {
    let count = 0;
    for (const top of [first, this.#root, last]) {
      // The first and last have no parent to bring them, and their children, into the tree.
      if (!top[internal].inTree) joinTree(top);
      count = this.#enlist(top, count);
    }
    if (count < this.#running.length) this.#running.length = this.#nodes.length = count;
    // The original engine's scripts die by setting `dead`, and so will some of ours.
    for (const object of this.#running) if (object.dead) this.kill(object);
  }

  // Objects are of many classes, which makes every read of a field slow, and most have nothing to do
  // in most phases. So each loop reads one field to find that out.
  runPhases(time: TimeScale): void {
    const [running, nodes] = [this.#running, this.#nodes];
    for (let i = 0; i < running.length; i++) {
      const object = running[i];
      const { earlyUpdate } = object;
      if (earlyUpdate || nodes[i].actions)
        runPhase(object, nodes[i], earlyUpdate, Phase.Early, time);
    }
    for (let i = 0; i < running.length; i++) {
      const object = running[i];
      const { update } = object;
      if (update || nodes[i].actions) runPhase(object, nodes[i], update, Phase.Main, time);
    }
    for (let i = 0; i < running.length; i++) {
      const object = running[i];
      const { lateUpdate } = object;
      if (lateUpdate || nodes[i].actions) runPhase(object, nodes[i], lateUpdate, Phase.Late, time);
    }
    this.afterPhases?.();
  }

  link(linker: GameObject, target: GameObject, onDeath: (() => void) | undefined): void {
    if (linker.dead) return;
    if (target.dead) return onDeath ? onDeath() : this.kill(linker);
    const link = { linker, target, onDeath };
    (linker[internal].links ??= new Set()).add(link);
    (target[internal].links ??= new Set()).add(link);
  }

  kill(victim: GameObject): void {
    // A work list and not recursion, so that a long chain of links cannot overflow the stack.
    const dying: GameObject[] = [];
    this.#markDead(victim, dying);
    for (const object of dying) {
      for (const link of object[internal].links ?? []) {
        link.linker[internal].links?.delete(link);
        link.target[internal].links?.delete(link);
        if (link.linker.dead) continue;
        if (link.onDeath) link.onDeath();
        else this.#markDead(link.linker, dying);
      }
    }
  }

  /** Destroys the dead, deepest first, along with whatever their `destroy()` kills. */
  cleanUp(): void {
    while (this.#killed.length > 0) {
      const dead = this.#killed
        .map((object) => ({ object, depth: depthOf(object) }))
        .sort((a, b) => b.depth - a.depth)
        .map(({ object }) => object);
      this.#killed = [];
      for (const object of dead) object.destroy?.();
      for (const object of dead) object[onLeave]?.();
      detach(dead);
    }
  }

  /** Lists an object and its descendants as running from a place on, and returns the next place. */
  #enlist(object: GameObject, place: number): number {
    // Most stand where they stood in the last tick.
    if (this.#running[place] !== object) {
      this.#running[place] = object;
      this.#nodes[place] = object[internal];
    }
    const { children } = object;
    let next = place + 1;
    for (let i = 0; i < children.length; i++) next = this.#enlist(children[i], next);
    return next;
  }

  #markDead(top: GameObject, dying: GameObject[]): void {
    if (top === this.#root) {
      throw new Error("kill: 'an' is the root and cannot die. Kill its children, or give a tag");
    }
    if (top[internal].killed) return;
    for (const object of descendants(top, [top])) {
      if (object[internal].killed) continue;
      (object as { dead: boolean }).dead = object[internal].killed = true;
      dying.push(object);
      this.#killed.push(object);
    }
  }
}

function runPhase(
  object: GameObject,
  node: TreeNode,
  method: ((dt: number) => void) | undefined,
  phase: Phase,
  time: TimeScale,
): void {
  if (object.dead) return;
  const dt = time.dtOf(object);
  method?.call(object, dt);
  node.actions?.[phase]?.run(object, dt);
}

/** Appends an object's descendants to `into`, depth first. */
export function descendants(object: GameObject, into: GameObject[] = []): GameObject[] {
  const { children } = object;
  for (let i = 0; i < children.length; i++) {
    into.push(children[i]);
    descendants(children[i], into);
  }
  return into;
}

export function joinTree(top: GameObject): void {
  for (const object of descendants(top, [top])) {
    if (object.dead) continue;
    object[internal].inTree = true;
    object[onJoin]?.();
  }
}

function depthOf(object: GameObject): number {
  let depth = 0;
  for (let above = object.parent; above; above = above.parent) depth++;
  return depth;
}

/** Filters each parent once, which keeps a mass kill linear. */
function detach(dead: GameObject[]): void {
  const leaving = new Set(dead);
  const parents = new Set<GameObject>();
  for (const object of dead) {
    object[internal].inTree = false;
    if (!object.parent) continue;
    parents.add(object.parent);
    const { named } = object.parent[internal];
    if (object.name !== undefined && named?.get(object.name) === object) named.delete(object.name);
  }
  for (const parent of parents) {
    const staying = parent.children.filter((child) => !leaving.has(child));
    (parent as { children: readonly GameObject[] }).children = staying;
  }
}
