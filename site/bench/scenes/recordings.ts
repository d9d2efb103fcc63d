import { join } from 'node:path';
import { TICKS_PER_SECOND } from '../../../engine/core/time';
import type { Control } from '../../../engine/input/controls';
import type { InputEvent } from '../../../engine/input/events';
import { readProject } from '../../../playground/headless/read-project';
import { recordReplay } from '../../../playground/headless/replays';
import type { Project } from '../../../playground/project/project';
import type { Replay } from '../../../playground/replay/replay';

/** A project of `content/`, and the keys that are held in it, one after another and then again. */
export interface Play {
  folder: string;
  keys: string[];
  secondsEach: number;
}

const LOOPER = 'games/mini-looper';

/** The three late-game builds in turn, each begun again before its battle can end. */
export const LATE_GAME: Play = { folder: LOOPER, keys: ['1', '2', '3'], secondsEach: 20 };
/** The first press starts the game, and the rest build wherever there is room and gold. */
export const NEW_GAME: Play = {
  folder: LOOPER,
  keys: 'enter enter up enter e left enter left down enter down right enter right up'.split(' '),
  secondsEach: 0.2,
};
export const ORBLIKE: Play = {
  folder: 'games/orblike',
  keys: ['d', 's', 'd', 'w'],
  secondsEach: 1,
};
export const TRAILS: Play = { folder: 'examples/trails', keys: [], secondsEach: 1 };

export async function record(root: string, play: Play, ticks: number): Promise<[Project, Replay]> {
  const { project } = readProject(join(root, 'content', play.folder));
  return [project, await recordReplay(project, ticks, (tick) => keysAt(play, tick))];
}

export function keysAt({ keys, secondsEach }: Play, tick: number): InputEvent[] {
  const period = secondsEach * TICKS_PER_SECOND;
  const key = keys[Math.floor(tick / period) % keys.length];
  const type = tick % period === 1 ? 'down' : tick % period === period - 1 && 'up';
  return key && type ? [{ type, control: `key:${key}` as Control }] : [];
}
