import type { Ahead } from '../compiler/ahead';
import { compileAheadInWorker } from '../compiler/compile-in-worker';
import { NO_PANEL } from '../compiler/no-panel';
import type { Project } from '../project/project';
import { downloadSandbox } from '../sandbox/download';

/** A stalled download must not keep readers from their code. */
const PATIENCE_MS = 8000;

/**
 * For a project that no build has seen, what a build gives an embed. The engine downloads
 * meanwhile. The player asks again for whatever fails here, and says what is wrong.
 */
export function lookAhead(project: Project): Promise<Ahead> {
  downloadSandbox(project).catch(() => {});
  return new Promise((resolve) => {
    const giveUp = (): void => resolve({ reserve: NO_PANEL });
    compileAheadInWorker(project.files).then(resolve, giveUp);
    setTimeout(giveUp, PATIENCE_MS);
  });
}
