import type { PanelControl, TuningValues } from '../../engine/ui/panel';
import type { Problem } from '../compiler/program';
import type { Project } from '../project/project';
import type { Divergence } from '../replay/replay';
import { appendLine, type ConsoleLine } from '../runtime/console-lines';
import { hangMessage } from '../runtime/hang';
import type {
  DrawStats,
  GraphicsTrouble,
  RunEvent,
  RunStats,
  SoundState,
  Source,
} from '../sandbox/protocol';
import { shareThumbnail } from '../sandbox/thumbnails';

export type PlayerState = 'idle' | 'running' | 'paused' | 'error' | 'hung';

/** All that a player shows. It is replaced, never changed. */
export interface PlayerView {
  project: Project;
  state: PlayerState;
  /** Idle, but on the way to running. */
  starting: boolean;
  /** The code has changed since the run began. */
  edited: boolean;
  /** Why the edits that were last tried did not replace the run. */
  heldBack: Problem | undefined;
  tick: number;
  hash: string | undefined;
  /** The last recorded tick. It is 0 while there is no run. */
  length: number;
  source: Source;
  speed: number;
  /** Whether an edit to a game that is being played carries on from the same moment. */
  carriesOn: boolean;
  /** Where the playhead is going. There is `progress`, from 0 to 1, if it must be simulated. */
  seeking: { to: number; progress: number | undefined } | undefined;
  /** The progress of an edit to the past. */
  rewriting: number | undefined;
  divergence: Divergence | undefined;
  /** Where a recording has the controls at this tick. Undefined while the reader plays. */
  recordedTuning: TuningValues | undefined;
  /** In order of their ticks. */
  thumbnails: { tick: number; picture: ImageBitmap }[];
  problem: Problem | undefined;
  /** The game waits while this is set. */
  graphics: GraphicsTrouble | undefined;
  lines: (ConsoleLine & { id: number })[];
  controls: PanelControl[];
  readouts: [label: string, text: string][];
  /** The keys and buttons that the game uses. */
  claims: string[];
  focused: boolean;
  /** It outlasts runs, so that a restart neither silences a game nor unmutes it. */
  sound: SoundState;
  /** A run has played a sound, heard or not. */
  sounded: boolean;
  /** These three come only while the player is watched. */
  stats: (RunStats & { soundBytes: number }) | undefined;
  drawing: DrawStats | undefined;
  objects: (RunEvent & { type: 'objects' }) | undefined;
}

/** What a new run clears. Controls stay until it reports its own, so a slider being dragged stays too. */
export const CLEARED = {
  state: 'idle',
  starting: false,
  tick: 0,
  hash: undefined,
  problem: undefined,
  heldBack: undefined,
  length: 0,
  source: 'own',
  seeking: undefined,
  rewriting: undefined,
  divergence: undefined,
  recordedTuning: undefined,
  thumbnails: [],
} satisfies Partial<PlayerView>;

/** A trial that takes over leaves these until its own arrive, so that the inspector does not flicker. */
export const UNINSPECTED = { stats: undefined, drawing: undefined, objects: undefined } as const;

export function initialView(project: Project): PlayerView {
  const lists = { lines: [], controls: [], readouts: [], claims: [] };
  const flags = { edited: false, focused: false, sounded: false, carriesOn: false };
  return {
    ...CLEARED,
    ...UNINSPECTED,
    ...lists,
    ...flags,
    project,
    graphics: undefined,
    sound: 'asleep',
    speed: 1,
  };
}

const GRAPHICS_TROUBLES: Record<GraphicsTrouble, string> = {
  lost: 'The browser has taken away the WebGL context. The game goes on if that comes back. Run starts it afresh on a new one.',
  stalled:
    'The picture is taking very long to draw. Look for far too many shapes, or a heavy shader. Run starts the game afresh.',
};

/** What the stage should say is wrong. */
export function troubleOf({ problem, graphics }: PlayerView): Problem | undefined {
  return graphics ? { message: GRAPHICS_TROUBLES[graphics], stack: [] } : problem;
}

export function stopped(state: 'error' | 'hung', problem: Problem): Partial<PlayerView> {
  return { state, problem, starting: false, hash: undefined };
}

/** What an event from the run changes. */
export function changesFor(event: RunEvent, view: PlayerView): Partial<PlayerView> {
  switch (event.type) {
    case 'running':
      return { state: 'running', starting: false, hash: undefined, problem: undefined };
    case 'paused':
      return {
        state: 'paused',
        starting: false,
        tick: event.tick,
        hash: event.hash,
        problem: undefined,
      };
    case 'error':
      return stopped('error', { message: event.message, stack: event.stack });
    case 'hung':
      return stopped('hung', { message: hangMessage(event.phase), stack: [] });
    case 'stats':
      return { stats: { ...event.stats, soundBytes: event.soundBytes } };
    case 'objects':
      return { objects: event };
    case 'tick':
      return { tick: event.tick ?? view.tick, length: event.length };
    case 'following':
      return { source: event.source, recordedTuning: event.tuning };
    case 'tookOver': {
      const thumbnails = view.thumbnails.filter(({ tick }) => tick <= event.tick);
      const divergence =
        view.divergence && view.divergence.to <= event.tick ? view.divergence : undefined;
      return {
        source: 'own',
        length: event.tick,
        recordedTuning: undefined,
        thumbnails,
        divergence,
      };
    }
    case 'diverged':
      return { divergence: view.divergence ?? { from: event.from, to: event.to } };
    case 'thumbnail': {
      const { tick, picture } = event;
      const all = [...view.thumbnails, { tick, picture }].sort((a, b) => a.tick - b.tick);
      const isFirstNearby = (each: (typeof all)[number], index: number): boolean =>
        index === 0 || !shareThumbnail(all[index - 1].tick, each.tick, view.length);
      return { thumbnails: all.filter(isFirstNearby) };
    }
    case 'sounded':
      return { sounded: true };
    case 'controls':
      return { controls: event.controls };
    case 'readouts':
      return { readouts: event.readouts };
    case 'claims':
      return { claims: event.controls };
    case 'console': {
      const lines = event.replace ? [] : [...view.lines];
      for (const line of event.lines)
        appendLine(lines, { ...line, id: (lines.at(-1)?.id ?? 0) + 1 });
      return { lines };
    }
    default:
      return {};
  }
}
