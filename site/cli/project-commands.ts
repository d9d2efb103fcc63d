import type { Problem } from '../../playground/compiler/program';
import { HeadlessRun, RunError } from '../../playground/headless/headless-run';
import { readProject, type LocalProject } from '../../playground/headless/read-project';
import { FileError } from '../../playground/headless/text-file';
import { encodeLink } from '../../playground/project/link';
import { mainFile } from '../../playground/project/project';

export async function run(path: string, options: { ticks: number; seed?: number }): Promise<void> {
  const local = readLocal(path);
  const { project } = local;
  try {
    const seed = options.seed ?? project.seed;
    const headless = await HeadlessRun.start({ ...project, seed }, (_level, text) =>
      console.log(text),
    );
    headless.advance(options.ticks);
    console.log(`tick ${headless.tick} hash ${headless.hash()}`);
  } catch (error) {
    throw error instanceof RunError ? atItsLine(error.problem, local) : error;
  }
}

export function link(path: string): void {
  console.log(encodeLink(readLocal(path).project));
}

export function readLocal(path: string): LocalProject {
  if (/^https?:|#v\d+\./.test(path)) {
    throw new FileError(
      'anchor',
      'this takes a local script or folder. A link is safe to open only in a browser',
    );
  }
  return readProject(path);
}

export function atItsLine({ message, stack }: Problem, local: LocalProject): FileError {
  const at = stack.at(0);
  return new FileError(local.pathOf(at?.file ?? mainFile(local.project)), message, at?.line);
}
