// The format is described in docs/sharing.mdx. Files that exist must open for ever.
import * as z from 'zod/mini';
import { decodeText, FolderError, NOT_TEXT } from '../project/folder';
import { parseJson } from '../project/parse-json';
import { ProjectError } from '../project/project';
import { checkReplay, replayShape } from './check-replay';
import { eventOf, exactJson, rowOf } from './event-row';
import { damagedReplay, decodeInput, encodeInput, MAX_EVENTS, NEWER_REPLAY } from './input-codec';
import type { Replay, TimedInput } from './replay';

const FORMAT = 1;
/** An hour of the mouse takes about a tenth of this. */
export const MAX_REPLAY_FILE_BYTES = 64 * 1024 * 1024;
/** An event is a list of at most four values, and there is room for a line on every tick. */
const MAX_VALUES = 6 * MAX_EVENTS;

const fileSchema = z.pipe(
  // A later format may differ in anything else.
  z.looseObject({ format: z.int().check(z.gte(1), z.lte(FORMAT, NEWER_REPLAY)) }),
  z.strictObject({
    format: z.int(),
    ...replayShape,
    hashes: z.record(z.string().check(z.regex(/^\d+$/)), z.string()),
    input: z.array(z.unknown()),
  }),
);

/** JSON with a line for each hash, and for each tick that has input. */
export function writeReplayFile({ seed, tuning, ticks, moment, hashes, input }: Replay): string {
  const settings = { format: FORMAT, seed, tuning, ticks, moment };
  const head = JSON.stringify({ ...settings, hashes: Object.fromEntries(hashes) }, null, 2);
  const lines = decodeInput(input, ticks).map(([tick, events]) => {
    const rows = events.map((event) => `[${rowOf(event).map(exactJson).join(', ')}]`);
    return `\n    [${tick}, ${rows.join(', ')}]`;
  });
  return `${head.slice(0, -'\n}'.length)},\n  "input": [${lines.join()}\n  ]\n}\n`;
}

/** Throws a `FolderError` that names the file, and what is wrong in it. */
export function readReplayFile(name: string, bytes: Uint8Array): Replay {
  checkReplayFileSize(name, bytes.length);
  try {
    const text = decodeText(bytes);
    if (text === undefined) throw new ProjectError(NOT_TEXT);
    const file = parseJson(text, fileSchema, (problem) => new ProjectError(problem), MAX_VALUES);
    const { seed, tuning, ticks, moment } = file;
    const input = encodeInput(readInput(file.input));
    const hashes = Object.entries(file.hashes).map(([tick, hash]) => [Number(tick), hash]);
    const replay = { seed, tuning, ticks, input, hashes, ...(moment !== undefined && { moment }) };
    checkReplay(replay);
    return replay;
  } catch (error) {
    throw error instanceof ProjectError ? new FolderError(name, error.message) : error;
  }
}

export function checkReplayFileSize(name: string, size: number): void {
  if (size <= MAX_REPLAY_FILE_BYTES) return;
  throw new FolderError(name, `a replay file can be at most ${MAX_REPLAY_FILE_BYTES / 2 ** 20} MB`);
}

function readInput(lines: unknown[]): TimedInput[] {
  let last = 0;
  return lines.map((line) => {
    const [tick, ...rows] = Array.isArray(line) ? (line as unknown[]) : [];
    if (typeof tick !== 'number' || !rows.every(Array.isArray)) {
      throw damagedReplay(`the input after tick ${last} is not like [1, ["down", "key:a"]]`);
    }
    if (tick % 2 !== 1 || tick <= last) {
      throw damagedReplay(`input goes on odd ticks, in order, so ${tick} cannot follow ${last}`);
    }
    last = tick;
    try {
      return [tick, rows.map(eventOf)];
    } catch (error) {
      throw damagedReplay(`at tick ${tick}, ${(error as Error).message}`);
    }
  });
}
