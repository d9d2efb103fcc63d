import type { Project } from '../project/project';
import { NO_PANEL } from './no-panel';
import { tryCompile } from './outcome';
import { panelSize, type PanelSize } from './panel-size';
import type { Program } from './program';

/** What a player is given before it is shown, so that nothing moves when it starts. */
export interface Ahead {
  /** Missing if the code does not compile. The player then says why. */
  program?: Program;
  reserve: PanelSize;
}

export function compileAhead(files: Project['files']): Ahead {
  const outcome = tryCompile(files);
  if ('problem' in outcome) return { reserve: NO_PANEL };
  return { program: outcome.program, reserve: panelSize(outcome.program, files) };
}
