import type { GameObject } from './game-object';
import { internal } from './internal';
import type { TimeScale } from './time-scale';
import type { TreeNode } from './tree';

export enum Phase {
  Early,
  Main,
  Late,
}

/** The method of each phase. */
export const METHODS = ['earlyUpdate', 'update', 'lateUpdate'] as const;

/** Bits of a node's `phases`, to be shifted by the phase. */
const METHOD = 1;
const ACTIONS = 1 << METHODS.length;

/**
 * The objects that run in a tick, depth first. They are of many classes, which makes every read of a
 * field slow, and most have nothing to do in most phases. So the list is kept until the tree changes,
 * and a phase passes over the idle without touching them.
 */
export class LineUp {
  /** Set when an object gains or loses a child. */
  stale = true;
  readonly #objects: GameObject[] = [];
  readonly #nodes: TreeNode[] = [];
  /** A copy of each node's `phases`. */
  readonly #phases: number[] = [];
  /** Each list of several children, and all their members in order, since a script may sort one. */
  readonly #families: (readonly GameObject[])[] = [];
  readonly #siblings: GameObject[] = [];

  /** Lists these objects and their descendants, and reports those that are marked dead. */
  refresh(tops: GameObject[], onDead: (object: GameObject) => void): void {
    const objects = this.#objects;
    if (this.stale || this.#wasSorted()) {
      this.stale = false;
      this.#families.length = this.#siblings.length = 0;
      const count = tops.reduce((place, top) => this.#enlist(top, place), 0);
      objects.length = this.#nodes.length = this.#phases.length = count;
    }
    for (let i = 0; i < objects.length; i++) if (objects[i].dead) onDead(objects[i]);
  }

  /** For an object that has gained a method or an action, which may have to run in this very tick. */
  review(object: GameObject): void {
    const node = object[internal];
    if (this.#nodes[node.place] === node) this.#phases[node.place] = node.phases = phasesOf(object);
  }

  reviewAll(): void {
    for (const object of this.#objects) this.review(object);
  }

  run(phase: Phase, time: TimeScale): void {
    const [objects, phases] = [this.#objects, this.#phases];
    for (let i = 0; i < objects.length; i++) {
      if ((phases[i] & ((METHOD | ACTIONS) << phase)) === 0) continue;
      const object = objects[i];
      if (object.dead) continue;
      const dt = time.dtOf(object);
      if (phases[i] & (METHOD << phase)) {
        if (phase === Phase.Main) object.update?.(dt);
        else if (phase === Phase.Early) object.earlyUpdate?.(dt);
        else object.lateUpdate?.(dt);
      }
      if (phases[i] & (ACTIONS << phase)) this.#nodes[i].actions![phase]!.run(object, dt);
    }
  }

  /** Lists an object and its descendants from a place on, and returns the next place. */
  #enlist(object: GameObject, place: number): number {
    // Many stand where they stood before.
    if (this.#objects[place] !== object) {
      const node = object[internal];
      if (!node.lineUp) node.phases = phasesOf(object);
      node.lineUp = this;
      node.place = place;
      this.#objects[place] = object;
      this.#nodes[place] = node;
      this.#phases[place] = node.phases;
    }
    const { children } = object;
    if (children.length > 1) {
      this.#families.push(children);
      for (let i = 0; i < children.length; i++) this.#siblings.push(children[i]);
    }
    let next = place + 1;
    for (let i = 0; i < children.length; i++) next = this.#enlist(children[i], next);
    return next;
  }

  #wasSorted(): boolean {
    let at = 0;
    for (const family of this.#families) {
      for (let i = 0; i < family.length; i++) if (family[i] !== this.#siblings[at++]) return true;
    }
    return at !== this.#siblings.length;
  }
}

function phasesOf(object: GameObject): number {
  let phases = 0;
  METHODS.forEach((name, phase) => {
    // A field that is undefined for now can be assigned unseen.
    if (object[name] || Object.hasOwn(object, name)) phases |= METHOD << phase;
    if (object[internal].actions?.[phase]) phases |= ACTIONS << phase;
  });
  return phases;
}
