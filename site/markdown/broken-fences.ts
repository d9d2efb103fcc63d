import { channel } from 'node:diagnostics_channel';
import { checkCode } from '../../playground/headless/check-code';
import { mainFile } from '../../playground/project/project';
import { fenceProject, isRunFence, type Fence } from './fence';

/** Carries a line for each game that will not start. Astro's pages share no module with the CLI. */
export const brokenFences = channel('anchor:broken-fence');

/** It stops no build, since a log may show a mistake on purpose. */
export function reportIfBroken(fence: Fence, content: string): void {
  if (!brokenFences.hasSubscribers || !isRunFence(fence.info)) return;
  const { project, folder } = fenceProject(fence, content);
  const outcome = checkCode(project.files);
  if ('program' in outcome) return;
  const { message, stack } = outcome.problem;
  const at = stack.at(0);
  const isInFence = at && !folder && at.file === mainFile(project);
  const line = (fence.line ?? 0) + (isInFence ? at.line : 0);
  const place = at && !isInFence ? `${at.file}:${at.line}: ` : '';
  brokenFences.publish(`${fence.path}:${line}: this game will not start: ${place}${message}`);
}
