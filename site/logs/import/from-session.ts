import { readSession } from '../jsonl/session';
import { oneLine } from '../jsonl/tool-call';
import { Masker } from '../mask/mask';
import { storable } from '../terminal';
import type { Converted } from './converted';
import { placeImage, type ImageStore } from './images';
import { tidy } from './tidy';
import { writeTurns } from './write-turns';

const MAX_NAME_LENGTH = 45;

export function fromSession(path: string, store: ImageStore): Converted {
  const { date, turns, skipped, trail, parts, ...session } = readSession(path);
  const masker = new Masker(session.folder);
  // In place, so that a long session is never in memory twice.
  for (const [index, turn] of turns.entries())
    turns[index] = tidy(turn, masker, (image) => placeImage(image, store));
  const title = masker.mask(storable(session.title));
  const name = `${date.slice(0, 10)} ${oneLine(title.replace(/['’]/g, ''), MAX_NAME_LENGTH)}`;
  return {
    name,
    fields: { title, date },
    body: () => writeTurns(turns),
    masked: masker.counts,
    skipped,
    trail,
    parts,
  };
}
