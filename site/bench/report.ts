import type { Result } from './measure';

/** By scene, and then by contender. */
export type Results = Record<string, Record<string, Result>>;

/** `{scene: {contender: {cpuMs, frameMs}}}`, which other tools rely on. */
export function toJson(results: Results): string {
  const medians = mapValues(results, (scene) => mapValues(scene, ({ median }) => median));
  return JSON.stringify(medians, (_, value) =>
    typeof value === 'number' ? +value.toFixed(2) : value,
  );
}

export function toTable(results: Results): string {
  const rows = Object.entries(results).flatMap(([scene, contenders]) =>
    Object.entries(contenders).map(([contender, { median, cold }]) => [
      scene,
      contender,
      ...[median.cpuMs, median.frameMs, cold.cpuMs, cold.frameMs].map((ms) => ms.toFixed(1)),
    ]),
  );
  rows.unshift(['scene', 'contender', 'cpuMs', 'frameMs', 'cold cpuMs', 'cold frameMs']);
  const align = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column].length));
    return column < 2 ? cell.padEnd(width) : cell.padStart(width);
  };
  return rows.map((row) => row.map(align).join('  ')).join('\n');
}

function mapValues<From, To>(
  of: Record<string, From>,
  convert: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(of).map(([key, value]) => [key, convert(value)]));
}
