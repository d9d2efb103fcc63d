import type { ScriptLine } from '../resources';

/** The renderer cannot use one of the game's resources. The fault is the game's, and ends its run. */
export class ResourceFault extends Error {
  /** The project's lines that it comes from, innermost first. */
  readonly lines: ScriptLine[];

  constructor(message: string, ...lines: (ScriptLine | undefined)[]) {
    super(message);
    this.lines = lines.filter((line) => line !== undefined);
  }
}
