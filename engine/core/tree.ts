import type { ActionList } from './actions';
import type { GameObject } from './game-object';
import { internal, onJoin, onLeave } from './internal';
import { LineUp, Phase } from './line-up';
import type { TimeScale } from './time-scale';

/** Up to so many of the dead are quicker to look for one by one than to filter out. */
const FEW = 32;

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
  /** Destroyed, and no longer among its parent's children. */
  gone = false;
  /** How many ancestors it has, once it has joined the tree. */
  depth: number | undefined;
  /** The list that it was last put on, and where. */
  lineUp: LineUp | undefined;
  place = 0;
  /** The phases in which it has something to run, as that list's bits. */
  phases = 0;
  named: Map<string, GameObject> | undefined;
  actions: (ActionList | undefined)[] | undefined;
  /** Links in either direction. */
  links: Set<Link> | undefined;
}

/** The life cycle of a game's objects: running them, killing them and clearing them away. */
export class Tree {
  /** Runs once every object has had its tick. The interface finishes its modals then. */
  afterPhases: (() => void) | undefined;
  readonly lineUp = new LineUp();
  readonly #root: GameObject;
  #killed: GameObject[] = [];

  constructor(root: GameObject) {
    this.#root = root;
    root[internal].inTree = true;
  }

  /** Fixes who runs in this tick, so that objects added during it wait for the next. */
  beginTick(first: GameObject, last: GameObject): void {
    const tops = [first, this.#root, last];
    // The first and last have no parent to bring them, and their children, into the tree.
    for (const top of tops) if (!top[internal].inTree) joinTree(top);
    // The original engine's scripts die by setting `dead`, and so will some of ours.
    this.lineUp.refresh(tops, (dead) => this.kill(dead));
  }

  runPhases(time: TimeScale): void {
    for (const phase of [Phase.Early, Phase.Main, Phase.Late]) this.lineUp.run(phase, time);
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
    if (this.#killed.length === 0) return;
    const filtered = new Set<GameObject>();
    while (this.#killed.length > 0) {
      const dead = deepestFirst(this.#killed);
      this.#killed = [];
      for (const object of dead) object.destroy?.();
      for (const object of dead) object[onLeave]?.();
      detach(dead, filtered);
      this.lineUp.stale = true;
    }
  }

  /** The descendants of a killed object are all killed already. */
  #markDead(object: GameObject, dying: GameObject[]): void {
    if (object === this.#root) {
      throw new Error("kill: 'an' is the root and cannot die. Kill its children, or give a tag");
    }
    const node = object[internal];
    if (node.killed) return;
    (object as { dead: boolean }).dead = node.killed = true;
    dying.push(object);
    this.#killed.push(object);
    const { children } = object;
    for (let i = 0; i < children.length; i++) this.#markDead(children[i], dying);
  }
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
    const node = object[internal];
    node.inTree = true;
    node.depth = depthUnder(object.parent);
    object[onJoin]?.();
  }
}

function depthUnder(parent: GameObject | undefined): number {
  return parent ? (parent[internal].depth ?? depthUnder(parent.parent)) + 1 : 0;
}

function deepestFirst(objects: GameObject[]): GameObject[] {
  const byDepth: GameObject[][] = [];
  for (const object of objects) (byDepth[depthUnder(object.parent)] ??= []).push(object);
  return byDepth.reverse().flat();
}

/**
 * Filters each parent once, which keeps a mass kill linear. When each `destroy()` kills the next there
 * are as many rounds as objects, so small rounds cut into the lists that were `filtered` before.
 */
function detach(dead: GameObject[], filtered: Set<GameObject>): void {
  const parents = new Set<GameObject>();
  for (const object of dead) {
    const { parent, name } = object;
    const node = object[internal];
    node.inTree = false;
    node.gone = true;
    if (!parent) continue;
    const { named } = parent[internal];
    if (name !== undefined && named?.get(name) === object) named.delete(name);
    const at = dead.length <= FEW && filtered.has(parent) ? parent.children.indexOf(object) : -1;
    if (at < 0) parents.add(parent);
    else (parent.children as GameObject[]).splice(at, 1);
  }
  for (const parent of parents) {
    const staying = parent.children.filter((child) => !child[internal].gone);
    (parent as { children: readonly GameObject[] }).children = staying;
    filtered.add(parent);
  }
}
