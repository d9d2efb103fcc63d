import type { Problem } from '../../playground/compiler/program';
import {
  readProject,
  type LocalProject,
  type ReadOptions,
} from '../../playground/headless/read-project';
import { FileError } from '../../playground/headless/text-file';
import { leftOutNote } from '../../playground/project/game-folder';
import { encodeLink } from '../../playground/project/link';
import { mainFile } from '../../playground/project/project';

export function link(path: string): void {
  const local = readLocal(path);
  console.log(encodeLink(local.project));
  mentionLeftOut(local);
}

/** On the error stream, so that the output can still be piped. */
export function mentionLeftOut({ leftOut }: LocalProject): void {
  if (leftOut) console.warn(leftOutNote(leftOut));
}

export function readLocal(path: string, options?: ReadOptions): LocalProject {
  if (/^https?:|#v\d+\./.test(path)) {
    throw new FileError(
      'anchor',
      'this takes a local script or folder. A link is safe to open only in a browser',
    );
  }
  return readProject(path, options);
}

export function atItsLine({ message, stack }: Problem, local: LocalProject): FileError {
  const at = stack.at(0);
  return new FileError(local.pathOf(at?.file ?? mainFile(local.project)), message, at?.line);
}
