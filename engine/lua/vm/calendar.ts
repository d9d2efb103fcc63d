/* eslint-disable no-restricted-globals -- Date only does sums in UTC here, and reads no clock. */
import type { Machine, SystemCalls } from './machine';

const DAY = 86_400_000;
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
/** The conversions of `strftime` that stand for others. */
const SHORTHANDS: Record<string, string> = {
  c: '%a %b %e %T %Y',
  D: '%m/%d/%y',
  F: '%Y-%m-%d',
  h: '%b',
  r: '%I:%M:%S %p',
  R: '%H:%M',
  T: '%H:%M:%S',
  x: '%D',
  X: '%T',
};

/** What `os.time` and `os.date` ask of C's host. Local time is UTC, and `now` is in milliseconds. */
export function calendarCalls(machine: Machine, now: () => number): SystemCalls {
  // A `struct tm` is a row of integers.
  const read = (tm: number): Date => {
    const [second, minute, hour, day, month, year] = [0, 1, 2, 3, 4, 5].map((i) =>
      machine.word(tm + 4 * i),
    );
    const date = new Date(0);
    date.setUTCFullYear(year + 1900, month, day);
    date.setUTCHours(hour, minute, second);
    return date;
  };
  const write = (seconds: bigint, tm: number): void => {
    const date = new Date(Number(seconds) * 1000);
    const clock = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const day = [date.getUTCDate(), date.getUTCMonth(), date.getUTCFullYear() - 1900];
    [...clock, ...day, date.getUTCDay(), dayOfYear(date), 0, 0].forEach((value, i) =>
      machine.setWord(tm + 4 * i, value),
    );
  };
  return {
    emscripten_date_now: now,
    _gmtime_js: write,
    _localtime_js: write,
    _mktime_js(tm: number): bigint {
      const seconds = read(tm).getTime() / 1000;
      if (Number.isNaN(seconds)) return -1n;
      write(BigInt(seconds), tm);
      return BigInt(seconds);
    },
    strftime(buffer: number, room: number, pattern: number, tm: number): number {
      const text = format(machine.text(pattern), read(tm));
      return new TextEncoder().encodeInto(text, machine.bytes(buffer, room)).written;
    },
  };
}

function dayOfYear(date: Date): number {
  return Math.floor((date.getTime() - new Date(date).setUTCMonth(0, 1)) / DAY);
}

function format(pattern: string, date: Date): string {
  const padded = (value: number, width = 2, fill = '0'): string =>
    String(value).padStart(width, fill);
  const [year, month, hour] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCHours()];
  const sinceSunday = date.getUTCDay();
  const sinceMonday = (sinceSunday + 6) % 7;
  const week = (since: number): string => padded(Math.floor((dayOfYear(date) + 7 - since) / 7));
  // An ISO week belongs to the year of its Thursday.
  const thursday = new Date(date.getTime() + (3 - sinceMonday) * DAY);
  const parts: Record<string, string | number> = {
    a: DAYS[sinceSunday]?.slice(0, 3),
    A: DAYS[sinceSunday],
    b: MONTHS[month]?.slice(0, 3),
    B: MONTHS[month],
    C: padded(Math.floor(year / 100)),
    d: padded(date.getUTCDate()),
    e: padded(date.getUTCDate(), 2, ' '),
    g: padded(thursday.getUTCFullYear() % 100),
    G: thursday.getUTCFullYear(),
    H: padded(hour),
    I: padded(hour % 12 || 12),
    j: padded(dayOfYear(date) + 1, 3),
    m: padded(month + 1),
    M: padded(date.getUTCMinutes()),
    n: '\n',
    p: hour < 12 ? 'AM' : 'PM',
    S: padded(date.getUTCSeconds()),
    t: '\t',
    u: sinceMonday + 1,
    U: week(sinceSunday),
    V: padded(Math.floor(dayOfYear(thursday) / 7) + 1),
    w: sinceSunday,
    W: week(sinceMonday),
    y: padded(year % 100),
    Y: year,
    z: '+0000',
    Z: 'UTC',
  };
  return pattern.replace(/%[EO]?(.)/g, (_, letter: string) =>
    letter in SHORTHANDS ? format(SHORTHANDS[letter], date) : String(parts[letter] ?? letter),
  );
}
