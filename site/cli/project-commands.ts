import type { Problem } from '../../playground/compiler/program';
import {
  readProject,
  type LocalProject,
  type ReadOptions,
} from '../../playground/headless/read-project';
import { FileError } from '../../playground/headless/text-file';
import { encodeLink } from '../../playground/project/link';
import { mainFile } from '../../playground/project/project';

export function link(path: string): void {
  console.log(encodeLink(readLocal(path).project));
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
