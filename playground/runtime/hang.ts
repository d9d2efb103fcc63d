export const HANG_SECONDS = { start: 10, tick: 3 };

export type HangPhase = keyof typeof HANG_SECONDS;

export function hangMessage(phase: HangPhase): string {
  const what = phase === 'start' ? 'start-up' : 'one tick';
  return `The script hung: ${what} took more than ${HANG_SECONDS[phase]} seconds. Look for a loop that never ends, or for far too many objects.`;
}

export const CRASH_MESSAGE =
  'The game crashed, most likely because a script ran out of memory. Its code is unharmed. Look for a list that only grows.';
