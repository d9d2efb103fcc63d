import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../engine/core/time';
import { counted } from '../counted';

/** As `1:05`. */
export function roughTime(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** As `1:05.27`, which is enough to tell one frame from the next. */
export function exactTime(tick: number): string {
  const hundredths = Math.round(((tick % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${roughTime(tick)}.${twoDigits(hundredths)}`;
}

/** As `1 minute 5.27 seconds`. */
export function spokenTime(tick: number): string {
  const [minutes, seconds] = exactTime(tick).split(':').map(Number);
  return `${minutes > 0 ? `${counted(minutes, 'minute')} ` : ''}${counted(seconds, 'second')}`;
}

/** The drawn tick that is nearest to a time typed as `1:05.27` or `65.27`. */
export function parseTime(text: string): number | undefined {
  const match = /^(?:(\d+):)?(\d+\.?\d*|\.\d+)$/.exec(text.trim().replace(',', '.'));
  if (!match) return undefined;
  return nearestDrawn((Number(match[1] ?? 0) * 60 + Number(match[2])) * TICKS_PER_SECOND);
}

export function nearestDrawn(tick: number): number {
  return Math.round(tick / TICKS_PER_FRAME) * TICKS_PER_FRAME;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}
