import * as z from 'zod/mini';
import type { ExtraName } from '../runtime/extras';
import type { Mix } from '../../engine/audio/mix';
import type { Packet } from '../../engine/graphics/packet';
import type { RendererStats } from '../../engine/graphics/renderer/renderer';
import { MAX_TEXTURE_SIZE } from '../../engine/graphics/resources';
import type { InputEvent } from '../../engine/input/events';
import { MAX_PANEL_ITEMS } from '../../engine/ui/panel';
import type { Problem, Program } from '../compiler/program';
import { MAX_OUTLINE_LENGTH, type Watch } from '../inspector/probe/watch';
import type { Project } from '../project/project';
import type { Replay } from '../replay/replay';
import { MAX_CONSOLE_LINES, MAX_DETAIL_LENGTH, MAX_TEXT_LENGTH } from '../runtime/console-lines';
import { MAX_ROW_TEXT, MAX_ROWS, ROW_KINDS } from '../runtime/rows';
import type { Footage, Readouts, Stretch } from './footage';
import { THUMBNAIL_SIZE } from './thumbnails';

// Messages going inwards are only typed. Those coming out may be a script's, so they have schemas.

/** What the frame needs and cannot fetch. */
export interface EngineFiles {
  simulation: string;
  renderer: string;
  box2d: ArrayBuffer;
}

export interface RunSpec extends Pick<Project, 'files' | 'assets' | 'seed' | 'tuning'> {
  program: Program;
  /** The code of the engine's extras that the project needs. */
  extras: Partial<Record<ExtraName, string>>;
}

/** A game's sound is asleep until the reader interacts with that game. */
export type SoundState = 'asleep' | 'on' | 'muted';

/** Whose recording a run is playing. It is the reader's own from when they take over. */
export type Source = (typeof SOURCES)[number];
const SOURCES = ['own', 'demo', 'shared'] as const;

/** What a new run starts from. */
export type Origin =
  /** Nothing. It runs this many ticks at once. */
  | { type: 'fresh'; ticks: number }
  /** Its hashes are `checked` unless the project is known to have changed since. */
  | { type: 'replay'; replay: Replay; tick: number; checked: boolean }
  /** The input and the moment of the run on the stage. The `pinned` controls lose their recorded moves. */
  | { type: 'past'; pinned: string[] };

export type PageToFrame =
  | { type: 'boot'; files: EngineFiles }
  | { type: 'start'; run: number; spec: RunSpec; origin: Origin; playing: boolean }
  /** Gets to its first moment unseen and unheard, and then says `proven` and waits to be adopted or dropped. */
  | { type: 'try'; run: number; spec: RunSpec; origin: Origin }
  | { type: 'adopt'; run: number; playing: boolean }
  | { type: 'drop'; run: number }
  | { type: 'play'; playing: boolean }
  | { type: 'seek'; tick: number; picture: boolean }
  | { type: 'speed'; speed: number }
  | { type: 'askReplay'; id: number }
  | { type: 'input'; event: InputEvent }
  | { type: 'watch'; watch: Watch | undefined }
  | { type: 'sound'; state: SoundState }
  | { type: 'stop' | 'takeOver' | 'ping' | 'focus' };

export type FrameToSimulation =
  | { type: 'load'; spec: RunSpec; box2d: ArrayBuffer }
  | ({ type: 'advance' } & Stretch)
  | { type: 'watch'; watch: Watch | undefined }
  | { type: 'rest' };

/** A kept frame to show, and what to say of it. A reel is one simulation's frames. */
export interface Showing {
  run: number;
  reel: number;
  tick: number;
  wants: { hash?: boolean; picture?: boolean; thumbnail?: boolean };
}

export interface Shown {
  stats: RendererStats;
  readouts: Readouts;
  hash?: string;
  picture?: ImageBitmap;
  thumbnail?: ImageBitmap;
}

export type FrameToRenderer =
  | { type: 'canvas'; canvas: OffscreenCanvas }
  | {
      type: 'add';
      id: number;
      run: number;
      reel: number;
      footage: Footage;
      keepFrom: number;
      unseen: boolean;
    }
  | ({ type: 'show'; id: number } & Showing)
  | { type: 'cut'; run: number; tick: number }
  | { type: 'drop'; reel: number };

export type RendererToFrame =
  | { type: 'done'; id: number; shown?: Shown; fault?: Problem }
  | { type: 'failed'; message: string };

const textOf = (most: number): z.ZodMiniString => z.string().check(z.maxLength(most));
const text = textOf(MAX_TEXT_LENGTH);
const listOf = <Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most));

const control = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('slider'),
    name: text,
    initial: z.number(),
    min: z.number(),
    max: z.number(),
    step: z.number(),
  }),
  z.object({ kind: z.literal('choice'), name: text, initial: text, choices: listOf(text, 1000) }),
  z.object({ kind: z.literal('switch'), name: text, initial: z.boolean() }),
  z.object({ kind: z.literal('button'), name: text }),
]);

const location = z.object({ file: text, line: z.int() });
const consoleLine = z.object({
  level: z.enum(['log', 'warn', 'error']),
  text,
  count: z.int(),
  at: z.optional(location),
  detail: z.optional(textOf(MAX_DETAIL_LENGTH)),
});

const rowText = textOf(MAX_ROW_TEXT);
const row = {
  depth: z.int(),
  key: rowText,
  text: rowText,
  kind: z.enum(ROW_KINDS),
  opens: z.optional(z.boolean()),
  at: z.optional(location),
};
/** What a console line's `detail` should hold. */
export const detailRows = listOf(z.object(row), MAX_ROWS);
const liveRows = listOf(z.object({ ...row, id: rowText }), MAX_ROWS);

const runStats = z.object({
  tick: z.int(),
  tickMs: z.number(),
  worstTickMs: z.number(),
  objects: z.int(),
  bodies: z.int(),
  awake: z.int(),
  commands: z.int(),
  physicsBytes: z.int(),
});
const drawStats = z.object({ fps: z.number(), drawCalls: z.int(), textureBytes: z.int() });

const outlines = z.object({
  width: z.int(),
  height: z.int(),
  paths: listOf(
    z.object({ color: z.int(), filled: z.boolean(), data: textOf(MAX_OUTLINE_LENGTH) }),
    32,
  ),
});

const consoleLines = listOf(consoleLine, MAX_CONSOLE_LINES);
const tuning = z.record(text, z.union([z.number(), z.string(), z.boolean()]));
const hashes = z.array(z.tuple([z.int(), text]));
const picture = (most: number): z.ZodMiniCustom<ImageBitmap> =>
  z.custom((value) => value instanceof ImageBitmap && value.width <= most && value.height <= most);

/** What a run says of itself, which the frame passes on to the page. */
const reports = [
  z.object({ type: z.literal('console'), lines: consoleLines, replace: z.optional(z.boolean()) }),
  z.object({ type: z.literal('controls'), controls: listOf(control, MAX_PANEL_ITEMS) }),
  z.object({ type: z.literal('claims'), controls: listOf(text, 1000) }),
  z.object({ type: z.literal('objects'), tree: liveRows, title: rowText, fields: liveRows }),
  z.object({ type: z.literal('error'), message: text, stack: listOf(location, 100) }),
] as const;

/** Only the renderer, which is inside the sandbox too, reads the rest of it. */
const footage = z.custom<Footage>((value) => {
  const { tick, packet, labels, hashes, traces } = (value ?? {}) as Partial<Footage>;
  const isFrame = (frame?: Packet['frames'][number]): boolean =>
    Number.isInteger(frame?.screen?.width) &&
    Number.isInteger(frame?.screen?.height) &&
    Array.isArray(frame?.layers);
  return (
    Number.isInteger(tick) &&
    [packet?.frames, packet?.added, labels, hashes, traces].every(Array.isArray) &&
    labels!.length === packet!.frames.length &&
    packet!.frames.every(isFrame)
  );
});

export const simulationMessage = z.discriminatedUnion('type', [
  ...reports,
  z.object({ type: z.enum(['loaded', 'busy']) }),
  z.object({ type: z.literal('rested'), hash: text }),
  z.object({ type: z.literal('stats'), stats: runStats }),
  z.object({ type: z.literal('outlines'), outlines }),
  z.object({ type: z.literal('advanced'), footage, mix: z.custom<Mix>(), failed: z.boolean() }),
]);

const replay = z.object({
  seed: z.int(),
  tuning,
  ticks: z.int(),
  input: z.string(),
  hashes,
  moment: z.optional(z.int()),
});

const runEvent = z.discriminatedUnion('type', [
  ...reports,
  z.object({ type: z.literal('running') }),
  z.object({
    type: z.literal('paused'),
    tick: z.int(),
    hash: text,
    picture: z.optional(picture(MAX_TEXTURE_SIZE)),
  }),
  z.object({ type: z.literal('hung'), phase: z.enum(['start', 'tick']) }),
  z.object({ type: z.literal('sounded') }),
  z.object({ type: z.literal('proven') }),
  z.object({ type: z.literal('stats'), stats: runStats, soundBytes: z.int() }),
  z.object({
    type: z.literal('readouts'),
    readouts: listOf(z.tuple([text, text]), MAX_PANEL_ITEMS),
  }),
  // The tick on show, unless none is yet, and the last one recorded.
  z.object({ type: z.literal('tick'), tick: z.optional(z.int()), length: z.int() }),
  // While a recording plays, `tuning` is where it has the controls.
  z.object({ type: z.literal('following'), source: z.enum(SOURCES), tuning: z.optional(tuning) }),
  // Each seek is answered with the tick that it will land on.
  z.object({ type: z.literal('aimed'), to: z.int() }),
  z.object({ type: z.literal('seeking'), to: z.int(), progress: z.number() }),
  z.object({ type: z.literal('tookOver'), tick: z.int(), tuning }),
  // A shared run has played to its end.
  z.object({ type: z.literal('finished') }),
  z.object({ type: z.literal('diverged'), from: z.int(), to: z.int() }),
  z.object({ type: z.literal('thumbnail'), tick: z.int(), picture: picture(THUMBNAIL_SIZE) }),
  z.object({
    type: z.literal('answer'),
    id: z.int(),
    replay: z.optional(replay),
  }),
]);

export const frameMessage = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['ready', 'pong', 'leave', 'rerun']) }),
  z.object({ type: z.literal('touched') }),
  z.object({ type: z.literal('focus'), focused: z.boolean() }),
  z.object({ type: z.literal('drawing'), stats: drawStats }),
  z.object({ type: z.literal('failed'), message: text }),
  z.object({ type: z.literal('run'), run: z.int(), event: runEvent }),
]);

export type RunStats = z.infer<typeof runStats>;
export type DrawStats = z.infer<typeof drawStats>;
export type Outlines = z.infer<typeof outlines>;
export type SimulationToFrame = z.infer<typeof simulationMessage>;
export type RunEvent = z.infer<typeof runEvent>;
export type FrameToPage = z.infer<typeof frameMessage>;
