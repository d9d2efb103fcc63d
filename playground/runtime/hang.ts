export const HANG_SECONDS = { start: 10, tick: 3 };

export type HangPhase = keyof typeof HANG_SECONDS;

export function hangMessage(phase: HangPhase): string {
  const what = phase === 'start' ? 'start-up' : 'one tick';
  return `The script hung: ${what} took more than ${HANG_SECONDS[phase]} seconds. Look for a loop that never ends.`;
}
