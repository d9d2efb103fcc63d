import type { Result } from './measure';
import type { Scene } from './scene';

/** By scene, and then by contender. */
export type Results = Record<string, Record<string, Result>>;

/** `{scene: {contender: {cpuMs, frameMs}}}`, which other tools rely on. */
export function toJson(results: Results): string {
  const medians = mapValues(results, (scene) => mapValues(scene, ({ median }) => median));
  return JSON.stringify(medians, (_, value) =>
    typeof value === 'number' ? +value.toFixed(2) : value,
  );
}

export function toTable(results: Results, scenes: Record<string, Pick<Scene, 'gameMs'>>): string {
  const rows = Object.entries(results).flatMap(([scene, contenders]) =>
    Object.entries(contenders).map(([contender, { median, slowestMs, cold }]) => {
      const { gameMs } = scenes[scene];
      const times = [median.cpuMs, median.frameMs, slowestMs, cold.cpuMs, cold.frameMs];
      const speed = gameMs ? `${(gameMs / median.frameMs).toFixed(1)}×` : '';
      return [
        scene,
        contender,
        ...times.map((ms) => ms.toFixed(1)),
        speed,
        cold.peakMb?.toFixed(0) ?? '',
      ];
    }),
  );
  const headings =
    'scene,contender,cpuMs,frameMs,slowest,cold cpuMs,cold frameMs,real time,peak MB';
  rows.unshift(headings.split(','));
  const align = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column].length));
    return column < 2 ? cell.padEnd(width) : cell.padStart(width);
  };
  return rows.map((row) => row.map(align).join('  ').trimEnd()).join('\n');
}

function mapValues<From, To>(
  of: Record<string, From>,
  convert: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(of).map(([key, value]) => [key, convert(value)]));
}
