import { Simulation, type SimulationOptions } from '../../engine/core/simulation';
import type { Problem, SourceLocation } from '../compiler/program';
import type { Print } from './console';

export interface RunOptions extends SimulationOptions {
  print: Print;
}

/** A project running on the engine: the part that is the same in the sandbox and in Node. */
export abstract class Run {
  readonly simulation: Simulation;

  constructor(options: SimulationOptions) {
    this.simulation = new Simulation(options);
    this.simulation.engine.library.callSite = () => this.here()[0];
  }

  /** The project's own lines in a JavaScript stack trace. */
  abstract locate(stack: string): SourceLocation[];

  /** The project's lines that are being run, innermost first. */
  abstract here(): SourceLocation[];

  /** Turns whatever a script threw into a message and the project's own lines. */
  abstract explain(thrown: unknown): Problem;
}
