// A replay as links hold it. The format is described in docs/sharing.mdx, and must open for ever.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { concat, inflateUpTo } from '../project/bytes';
import { ProjectError } from '../project/project';
import { checkReplay } from './check-replay';
import { damagedReplay, MAX_INPUT_CHARACTERS, NEWER_REPLAY } from './input-codec';
import { MAX_REPLAY_TICKS, type Replay } from './replay';
import { hashedTicks } from './tape';
import { cutOff, VarintReader } from './varints';

const VERSION = 1;
const HASH_BYTES = 8;
const NEWLINE = 10;

type Head = [
  seed: number,
  tuning: unknown,
  ticks: number,
  moment: number | null,
  unhashed: number[],
];

/** The address bar is written again after every few keystrokes, with the same replay. */
const packed = new WeakMap<Replay, Uint8Array>();

export function packReplay(replay: Replay): Uint8Array {
  if (!packed.has(replay)) packed.set(replay, pack(replay));
  return packed.get(replay)!;
}

/** Throws a `ProjectError` if it is damaged, or of a later format. */
export function unpackReplay(bytes: Uint8Array): Replay {
  if (bytes[0] > VERSION) throw new ProjectError(NEWER_REPLAY);
  let replay: unknown;
  try {
    replay = unpack(bytes);
  } catch {
    throw damagedReplay();
  }
  checkReplay(replay);
  return replay;
}

function pack(replay: Replay): Uint8Array {
  checkReplay(replay);
  const { seed, tuning, ticks, moment = null, hashes, input } = replay;
  const hashed = new Map(hashes);
  const unhashed = hashedTicks(ticks).filter((tick) => !hashed.has(tick));
  return concat([
    Uint8Array.of(VERSION),
    strToU8(`${JSON.stringify([seed, tuning, ticks, moment, unhashed] satisfies Head)}\n`),
    ...hashes.map(([, hash]) => Uint8Array.from(hash.match(/../g)!, (pair) => parseInt(pair, 16))),
    deflateSync(toUint8Array(input)),
  ]);
}

function unpack(bytes: Uint8Array): unknown {
  const reader = new VarintReader(bytes);
  if (reader.read() !== VERSION) throw cutOff();
  const line = strFromU8(reader.take(Math.max(0, bytes.indexOf(NEWLINE))));
  const [seed, tuning, ticks, moment, unhashed] = JSON.parse(line) as Head;
  const skipped = new Set(unhashed);
  const hashes = hashedTicks(Math.min(ticks, MAX_REPLAY_TICKS))
    .filter((tick) => !skipped.has(tick))
    .map((tick) => [tick, hexOf(reader.take(HASH_BYTES))]);
  const input = inflateUpTo(reader.rest(), (MAX_INPUT_CHARACTERS * 3) / 4);
  if (!input) throw cutOff();
  const replay = { seed, tuning, ticks, input: fromUint8Array(input, true), hashes };
  return moment === null ? replay : { ...replay, moment };
}

function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
