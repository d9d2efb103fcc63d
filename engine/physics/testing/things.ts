import { beforeEach } from 'vitest';
import { an, Collider, GameObject } from '../../api';
import { newGame } from '../../testing/game';

export class Thing extends GameObject {
  collider = this.add(new Collider(...this.props.body));
}

export let run, simulation;

/** Starts a game with no gravity, in which these tags are declared. */
export function start(...tags) {
  simulation?.dispose();
  ({ run, simulation } = newGame());
  an.physics.setGravity(0, 0);
  for (const tag of tags) an.physics.tag(tag);
}

export function startEachTest(...tags) {
  beforeEach(() => start(...tags));
}

export function thing(tag, type, x, y, shape = { circle: 5 }, { as = Thing, ...options } = {}) {
  return an.add(new as({ x, y, body: [tag, type, shape, options] }));
}

/** All that `read` returns over some ticks. */
export function collect(ticks, read) {
  return Array.from({ length: ticks }, () => (run(1), read())).flat();
}
