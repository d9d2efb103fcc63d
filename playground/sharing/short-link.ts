// What follows a short link's id when the reader adds a run. See docs/sharing.mdx: it must open for ever.
import { strFromU8, strToU8 } from 'fflate';
import { concat } from '../project/bytes';
import { parseJson } from '../project/parse-json';
import type { Project } from '../project/project';
import { seal, unseal } from '../project/seal';
import { settingsShape } from '../project/settings';
import { damagedReplay } from '../replay/input-codec';
import { packReplay, unpackReplay } from '../replay/pack-replay';

export const REPLAY_PARAMETER = 'replay';
const NEWLINE = 10;

/** What a short link can lay over the site's own project. */
export type Overlay = Required<Pick<Project, 'tuning' | 'replay'>>;

export function sealOverlay({ tuning, replay }: Overlay): string {
  return seal(concat([strToU8(`${JSON.stringify(tuning)}\n`), packReplay(replay)]));
}

/** Throws a `ProjectError` if it is damaged, or of a later format. */
export function openOverlay(text: string): Overlay {
  const bytes = unseal(text);
  if (!bytes) throw damagedReplay();
  const end = bytes.indexOf(NEWLINE) + 1;
  const line = strFromU8(bytes.subarray(0, end));
  const tuning = parseJson(line, settingsShape.tuning, () => damagedReplay());
  return { tuning, replay: unpackReplay(bytes.subarray(end)) };
}
