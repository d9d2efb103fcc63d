import { ProjectError } from '../project/project';

/** Is told, in words for the reader, that a project has opened without its replay and why. */
export type OnReplayLost = (message: string) => void;

/** What `read` gives, or nothing if the replay cannot be read, since the code is still worth having. */
export function salvage<Result>(read: () => Result, onLost?: OnReplayLost): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!onLost || !(error instanceof ProjectError)) throw error;
    onLost(`${error.message} The game has opened without it.`);
    return undefined;
  }
}
