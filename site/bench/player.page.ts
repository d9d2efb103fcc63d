// Runs in the browser: the real player and its sandbox, with a stopwatch round a seek.
import type { Program } from '../../playground/compiler/program';
import { Player } from '../../playground/player/player';
import type { PlayerView } from '../../playground/player/view';
import type { Project } from '../../playground/project/project';
import { openSandbox } from '../../playground/sandbox/sandbox';
import type { Timing } from './measure';

export interface PlayerSetUp {
  project: Project;
  program: Program;
  script: string;
  wasm: Uint8Array;
}

const pixels = new OffscreenCanvas(1, 1).getContext('2d')!;
let player: Player;

function pausedAt(tick: number): Promise<void> {
  let unsubscribe: () => void;
  return new Promise<void>((resolve, reject) => {
    unsubscribe = player.subscribe((view: PlayerView) => {
      if (view.problem) reject(new Error(view.problem.message));
      if (view.divergence) reject(new Error('The run is not as it was recorded.'));
      if (view.state === 'paused' && view.tick === tick && !view.seeking) resolve();
    });
  }).finally(() => unsubscribe());
}

const stopwatch = {
  /** Opens a project at its replay's moment. */
  async open({ project, program, script, wasm }: PlayerSetUp): Promise<void> {
    const files = Promise.resolve({ script, box2d: wasm.slice().buffer });
    player = new Player(
      {
        openSandbox: (onEvent) => openSandbox(document.body, files, onEvent),
        compile: async () => ({ program }),
        downloadExtras: async () => ({}),
        onLeave() {},
      },
      { project, program, autoplay: false },
    );
    player.setVisible(true);
    await pausedAt(project.replay!.moment!);
  },

  async seek(tick: number): Promise<Timing> {
    const start = performance.now();
    const picture = player.timeline.pictureAt(tick);
    await pausedAt(tick);
    const cpuMs = performance.now() - start;
    // Reading a pixel back waits until all that was asked of the GPU is done.
    pixels.drawImage(await picture, 0, 0);
    pixels.getImageData(0, 0, 1, 1);
    return { cpuMs, frameMs: performance.now() - start };
  },
};

export type Stopwatch = typeof stopwatch;
Object.assign(globalThis, { stopwatch });
