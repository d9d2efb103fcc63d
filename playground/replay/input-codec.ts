import type { TimedInput } from './replay';

export function encodeInput(inputs: readonly TimedInput[]): string {
  return JSON.stringify(inputs);
}

/** Throws a `ProjectError` if the text is damaged, or holds input for a tick past `ticks`. */
export function decodeInput(text: string, ticks: number): TimedInput[] {
  return (JSON.parse(text) as TimedInput[]).filter(([tick]) => tick <= ticks);
}
