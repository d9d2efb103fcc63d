import { Simulation, type Script } from '../../core/simulation';
import type { Box2DModule } from '../../physics/box2d';

/** Something to time, as often as is wanted. */
export interface Workload {
  /** Runs before each `run`, and is not timed. */
  prepare?(): void;
  run(): void;
  /** What the runs so far have done, by which two ways of doing the same work are compared. */
  outcome(): number[];
}

/** Starts a game, and returns a function that runs some of its ticks. */
export function play(box2d: Box2DModule, main: () => Script | void): (ticks: number) => void {
  const simulation = new Simulation({ box2d });
  simulation.load(main);
  return (ticks) => {
    for (let i = 0; i < ticks; i++) simulation.step();
  };
}
