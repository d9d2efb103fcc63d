import { TICK_SECONDS } from '../../engine/core/time';
import type { PlayerView } from '../player/view';
import type { DrawStats } from '../sandbox/protocol';

/** How many samples a graph shows: 15 seconds' worth. */
export const HISTORY = 60;

export type Sample = NonNullable<PlayerView['stats']> & DrawStats;

export interface Figure {
  label: string;
  value(sample: Sample): number;
  show(sample: Sample): string;
  detail(sample: Sample): string;
  /** The top of its graph is at least this, so that a small wobble looks small. */
  leastTop: number;
}

const showCount = (count: number): string => count.toLocaleString('en');
const showMs = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : 1)} ms`;
const showFps = ({ fps }: Sample): string => `${fps > 0 ? Math.round(fps) : '–'} fps`;
const memoryOf = (sample: Sample): number =>
  sample.textureBytes + sample.physicsBytes + sample.soundBytes;

export const FIGURES: Figure[] = [
  {
    label: 'Tick time',
    value: ({ tickMs }) => tickMs,
    show: ({ tickMs }) => showMs(tickMs),
    detail: ({ worstTickMs }) =>
      `peak ${showMs(worstTickMs)} of ${(TICK_SECONDS * 1000).toFixed(1)}`,
    leastTop: 1,
  },
  {
    label: 'Frame rate',
    value: ({ fps }) => fps,
    show: showFps,
    detail: ({ tick }) => `at tick ${showCount(tick)}`,
    leastTop: 60,
  },
  counted('Draw calls', 'drawCalls', ({ commands }) => `for ${plural(commands, 'command')}`),
  counted('Objects', 'objects', () => 'under an'),
  counted('Bodies', 'bodies', ({ awake }) => `${showCount(awake)} awake`),
  {
    label: 'Memory',
    value: memoryOf,
    show: (sample) => showBytes(memoryOf(sample)),
    detail: () => 'textures, physics, sound',
    leastTop: 4 << 20,
  },
];

export function sampleOf(
  stats: PlayerView['stats'],
  drawing: DrawStats | undefined,
  running: boolean,
): Sample | undefined {
  const { drawCalls = 0, textureBytes = 0, fps = 0 } = drawing ?? {};
  return stats && { ...stats, drawCalls, textureBytes, fps: running ? fps : 0 };
}

/** The figures that every tab shows, the most useful first. */
export function headline(sample: Sample | undefined): string[] {
  if (!sample) return [];
  const { tickMs, drawCalls, bodies } = sample;
  return [
    showFps(sample),
    showMs(tickMs),
    plural(drawCalls, 'draw'),
    plural(bodies, 'body', 'bodies'),
    showBytes(memoryOf(sample)),
  ];
}

/** A history grows only as the run does, and starts again with it. */
export function withSample(history: Sample[], sample: Sample | undefined): Sample[] {
  const lastTick = history.at(-1)?.tick ?? -1;
  if (!sample || sample.tick < lastTick) return [];
  return sample.tick === lastTick ? history : [...history.slice(1 - HISTORY), sample];
}

/** An SVG path of bars in a box {@link HISTORY} wide and 1 high, with the newest on the right. */
export function graphOf({ value, leastTop }: Figure, history: Sample[]): string {
  const values = history.map(value);
  const top = Math.max(leastTop, ...values) * 1.1;
  const steps = values.map((each) => `V${(1 - each / top).toFixed(3)}h1`);
  return `M${HISTORY - values.length} 1${steps.join('')}V1z`;
}

export function showBytes(bytes: number): string {
  const kilobytes = bytes / 1024;
  return kilobytes < 1000
    ? `${Math.ceil(kilobytes)}\u00a0kB`
    : `${(kilobytes / 1024).toFixed(1)}\u00a0MB`;
}

function counted(label: string, key: keyof Sample, detail: Figure['detail']): Figure {
  return {
    label,
    detail,
    value: (sample) => sample[key],
    show: (sample) => showCount(sample[key]),
    leastTop: 10,
  };
}

function plural(count: number, one: string, many = `${one}s`): string {
  return `${showCount(count)} ${count === 1 ? one : many}`;
}
