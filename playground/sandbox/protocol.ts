import * as v from 'valibot';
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
// Those are Valibot's, since every embed downloads them twice and Zod is three times the size.

export interface RunSpec extends Pick<Project, 'files' | 'assets' | 'seed' | 'tuning'> {
  program: Program;
  /** The code of the extras that the project needs, its language's script among them. */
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
  | { type: 'boot'; box2d: ArrayBuffer }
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
  | { type: 'context'; lost: boolean }
  | { type: 'failed'; message: string };

const number = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger());
const textOf = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const text = textOf(MAX_TEXT_LENGTH);
const listOf = <Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(most));

export const MAX_CHOICES = 1000;

const control = v.variant('kind', [
  v.object({
    kind: v.literal('slider'),
    name: text,
    initial: number,
    min: number,
    max: number,
    step: number,
  }),
  v.object({
    kind: v.literal('choice'),
    name: text,
    initial: text,
    choices: listOf(text, MAX_CHOICES),
  }),
  v.object({ kind: v.literal('switch'), name: text, initial: v.boolean() }),
  v.object({ kind: v.literal('button'), name: text }),
]);

const location = v.object({ file: text, line: whole });
const consoleLine = v.object({
  level: v.picklist(['log', 'warn', 'error']),
  text,
  count: whole,
  at: v.optional(location),
  detail: v.optional(textOf(MAX_DETAIL_LENGTH)),
});

const rowText = textOf(MAX_ROW_TEXT);
const row = {
  depth: whole,
  key: rowText,
  text: rowText,
  kind: v.picklist(ROW_KINDS),
  opens: v.optional(v.boolean()),
  at: v.optional(location),
};
/** What a console line's `detail` should hold. */
export const detailRows = listOf(v.object(row), MAX_ROWS);
const liveRows = listOf(v.object({ ...row, id: rowText }), MAX_ROWS);

const runStats = v.object({
  tick: whole,
  tickMs: number,
  worstTickMs: number,
  objects: whole,
  bodies: whole,
  awake: whole,
  commands: whole,
  physicsBytes: whole,
});
const drawStats = v.object({ fps: number, drawCalls: whole, textureBytes: whole });

const outlines = v.object({
  width: whole,
  height: whole,
  paths: listOf(
    v.object({ color: whole, filled: v.boolean(), data: textOf(MAX_OUTLINE_LENGTH) }),
    32,
  ),
});

const consoleLines = listOf(consoleLine, MAX_CONSOLE_LINES);
const settings = v.array(v.tuple([text, v.union([number, v.string(), v.boolean()])]));
// Valibot's own record drops some names, such as "constructor", which a control may have.
const tuning = v.custom<Project['tuning']>(
  (value) =>
    Object.getPrototypeOf(value ?? 0) === Object.prototype &&
    v.is(settings, Object.entries(value as object)),
);
const hashes = v.array(v.tuple([whole, text]));
const picture = (most: number): v.GenericSchema<ImageBitmap> =>
  v.custom((value) => value instanceof ImageBitmap && value.width <= most && value.height <= most);

/** What a run says of itself, which the frame passes on to the page. */
const reports = [
  v.object({ type: v.literal('console'), lines: consoleLines, replace: v.optional(v.boolean()) }),
  v.object({ type: v.literal('controls'), controls: listOf(control, MAX_PANEL_ITEMS) }),
  v.object({ type: v.literal('claims'), controls: listOf(text, 1000) }),
  v.object({ type: v.literal('objects'), tree: liveRows, title: rowText, fields: liveRows }),
  v.object({ type: v.literal('error'), message: text, stack: listOf(location, 100) }),
] as const;

/** Only the renderer, which is inside the sandbox too, reads the rest of it. */
const footage = v.custom<Footage>((value) => {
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

export const simulationMessage = v.variant('type', [
  ...reports,
  v.object({ type: v.picklist(['loaded', 'busy']) }),
  v.object({ type: v.literal('rested'), hash: text }),
  v.object({ type: v.literal('stats'), stats: runStats }),
  v.object({ type: v.literal('outlines'), outlines }),
  v.object({
    type: v.literal('advanced'),
    footage,
    mix: v.custom<Mix>(() => true),
    failed: v.boolean(),
  }),
]);

const replay = v.object({
  seed: whole,
  tuning,
  ticks: whole,
  input: v.string(),
  hashes,
  moment: v.optional(whole),
});

const runEvent = v.variant('type', [
  ...reports,
  v.object({ type: v.literal('running') }),
  v.object({
    type: v.literal('paused'),
    tick: whole,
    hash: text,
    picture: v.optional(picture(MAX_TEXTURE_SIZE)),
  }),
  v.object({ type: v.literal('hung'), phase: v.picklist(['start', 'tick']) }),
  v.object({ type: v.literal('sounded') }),
  v.object({ type: v.literal('proven') }),
  v.object({ type: v.literal('stats'), stats: runStats, soundBytes: whole }),
  v.object({
    type: v.literal('readouts'),
    readouts: listOf(v.tuple([text, text]), MAX_PANEL_ITEMS),
  }),
  // The tick on show, unless none is yet, and the last one recorded.
  v.object({ type: v.literal('tick'), tick: v.optional(whole), length: whole }),
  // While a recording plays, `tuning` is where it has the controls.
  v.object({
    type: v.literal('following'),
    source: v.picklist(SOURCES),
    tuning: v.optional(tuning),
  }),
  // Each seek is answered with the tick that it will land on.
  v.object({ type: v.literal('aimed'), to: whole }),
  v.object({ type: v.literal('seeking'), to: whole, progress: number }),
  v.object({ type: v.literal('tookOver'), tick: whole, tuning }),
  // A shared run has played to its end.
  v.object({ type: v.literal('finished') }),
  v.object({ type: v.literal('diverged'), from: whole, to: whole }),
  v.object({ type: v.literal('thumbnail'), tick: whole, picture: picture(THUMBNAIL_SIZE) }),
  v.object({
    type: v.literal('answer'),
    id: whole,
    replay: v.optional(replay),
  }),
]);

export const frameMessage = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'pong', 'leave', 'rerun']) }),
  v.object({ type: v.literal('touched') }),
  v.object({ type: v.literal('focus'), focused: v.boolean() }),
  v.object({ type: v.literal('drawing'), stats: drawStats }),
  v.object({ type: v.literal('graphics'), trouble: v.optional(v.picklist(['lost', 'stalled'])) }),
  v.object({ type: v.literal('failed'), message: text }),
  v.object({ type: v.literal('run'), run: whole, event: runEvent }),
]);

/** What a schema knows of a message, or nothing if the message does not fit it. */
export function checked<Message>(
  schema: v.GenericSchema<Message>,
  data: unknown,
): Message | undefined {
  const { success, output } = v.safeParse(schema, data, { abortEarly: true });
  return success ? output : undefined;
}

export type RunStats = v.InferOutput<typeof runStats>;
export type DrawStats = v.InferOutput<typeof drawStats>;
export type Outlines = v.InferOutput<typeof outlines>;
export type SimulationToFrame = v.InferOutput<typeof simulationMessage>;
export type RunEvent = v.InferOutput<typeof runEvent>;
export type FrameToPage = v.InferOutput<typeof frameMessage>;
/** Why no picture can be drawn for now. */
export type GraphicsTrouble = NonNullable<(FrameToPage & { type: 'graphics' })['trouble']>;
