// The replays in content/ are recorded by the demonstration.test.ts beside each.
// After a change to a project or to the engine, `npx vitest run demonstration -u` records them again.
import { resolve } from 'node:path';
import { expect } from 'vitest';
import type { Engine } from '../../engine/core/engine';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../engine/core/time';
import type { Control } from '../../engine/input/controls';
import type { InputEvent } from '../../engine/input/events';
import type { Vec2 } from '../../engine/math/vector';
import type { TuningValues } from '../../engine/ui/panel';
import { readProject } from '../../playground/headless/read-project';
import { playReplay, recordReplay } from '../../playground/headless/replays';
import { REPLAY_FILE } from '../../playground/project/folder';
import { writeReplayFile } from '../../playground/replay/replay-file';
import type { Run } from '../../playground/runtime/run';

/** A scripted player. It can see the whole game, and yields the input of one frame after another. */
export type Performer = (engine: Engine, run: Run) => Generator<InputEvent[]>;

const HOW_TO_RECORD =
  'If the change is intended, record again with: npx vitest run demonstration -u';

/**
 * Records a performer, and expects the folder's replay file to hold just that. Vitest's `-u` writes
 * the file. `watch` is shown the game four times a second, from its first frame.
 */
export async function demonstrate(
  folder: string,
  seconds: number,
  perform: Performer,
  watch?: (engine: Engine) => void,
) {
  const { project } = readProject(folder, { withReplay: false });
  let frames: ReturnType<Performer> | undefined;
  const replay = await recordReplay(project, seconds * TICKS_PER_SECOND, (_, { run }) => {
    const { engine } = run.simulation;
    if (engine.tick % (TICKS_PER_SECOND / 4) === TICKS_PER_FRAME) watch?.(engine);
    return (frames ??= perform(engine, run)).next().value ?? [];
  });
  await expect(writeReplayFile(replay), HOW_TO_RECORD).toMatchFileSnapshot(
    resolve(folder, REPLAY_FILE),
  );

  return {
    replay,
    /** Plays it as a reader sees it, who may have moved some sliders, and gives the run at its end. */
    async play(tuning?: TuningValues) {
      const { run, divergence } = await playReplay({ ...project, tuning: tuning ?? {} }, replay);
      if (!tuning) expect(divergence).toBeUndefined();
      return { run, engine: run.run.simulation.engine };
    },
  };
}

/** Frames in which no input changes. */
export function* rest(seconds: number): Generator<InputEvent[]> {
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick += TICKS_PER_FRAME) yield [];
}

/** A press and its release. */
export function* press(control: Control): Generator<InputEvent[]> {
  yield [{ type: 'down', control }];
  yield* rest(0.08);
  yield [{ type: 'up', control }];
}

/**
 * Moves the mouse as a hand does, and returns where it ends. `bow` bends the way, as a share of its
 * length. There are 20 moves a second, which take a third of the bytes that 60 would.
 */
export function* glide(from: Vec2, to: Vec2, bow = 0.1): Generator<InputEvent[], Vec2> {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = 5 + Math.round((Math.abs(dx) + Math.abs(dy)) / 40);
  let hand = from;
  for (let step = 1; step <= steps; step++) {
    const t = step / steps;
    const [along, aside] = [t * t * (3 - 2 * t), 4 * bow * t * (1 - t)];
    hand = {
      x: Math.round(from.x + along * dx + aside * dy),
      y: Math.round(from.y + along * dy - aside * dx),
    };
    yield* [[{ type: 'move', ...hand }], [], []] satisfies InputEvent[][];
  }
  return hand;
}

/** The living objects of a class. A test cannot import the class, which is in the game's own scope. */
export function all(engine: Engine, kind: string) {
  return engine.all().filter((each) => each.constructor.name === kind && !each.dead);
}
