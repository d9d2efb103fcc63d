import { replaceClass, type Realm } from './realm';

const PARTS = 'FullYear Month Date Day Hours Minutes Seconds Milliseconds'.split(' ');
const ISO =
  /^(?:\d{4}|[+-]\d{6})(?:-\d\d){0,2}(?<time>T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?<zone>Z|[+-]\d\d:\d\d)?)?$/;
/** What `toString` and `toUTCString` write. */
const WRITTEN_OUT =
  /^\w{3},? (\w{3} \d\d|\d\d \w{3}) \d{4} \d\d:\d\d:\d\d GMT([+-]\d{4}( \(.*\))?)?$/;

/** Makes the present game time, and the local time zone UTC. */
export function fixDates(realm: Realm, now: () => number): void {
  const { Date: Native } = realm;
  const { parse, prototype } = Native;
  keepToUtc(prototype);
  Object.assign(Native, { now, parse: (text: unknown) => parse(unambiguous(String(text))) });

  const timeOf = (values: unknown[]): unknown => {
    if (values.length === 0) return now();
    if (values.length > 1) return Reflect.apply(Native.UTC, Native, values);
    return typeof values[0] === 'string' ? Native.parse(values[0]) : values[0];
  };
  replaceClass<DateConstructor>(realm, 'Date', {
    apply: () => new Native(now()).toString(),
    construct: (_, values, newTarget) => Reflect.construct(Native, [timeOf(values)], newTarget),
  });
}

/** Each browser guesses in its own way at other forms, and reads a time with no zone as local. */
function unambiguous(text: string): string {
  const iso = ISO.exec(text)?.groups;
  if (iso) return iso.time && !iso.zone ? `${text}Z` : text;
  if (WRITTEN_OUT.test(text) || !/\d/.test(text)) return text;
  throw new RangeError(
    `Browsers differ on what date '${text}' is. Write it as '2026-01-31' or '2026-01-31T18:30'`,
  );
}

function keepToUtc(prototype: Date): void {
  for (const verb of ['get', 'set']) {
    for (const part of PARTS) {
      const inUtc = Reflect.get(prototype, `${verb}UTC${part}`);
      if (inUtc) Reflect.set(prototype, verb + part, inUtc);
    }
  }
  Object.assign(prototype, {
    getTimezoneOffset(this: Date): number {
      return Number.isNaN(this.getTime()) ? NaN : 0;
    },
    getYear(this: Date): number {
      return this.getUTCFullYear() - 1900;
    },
    setYear(this: Date, year: number): number {
      return this.setUTCFullYear(year >= 0 && year < 100 ? year + 1900 : year);
    },
    toDateString: writing('$1 $3 $2 $4'),
    toTimeString: writing('$5 GMT+0000 (Coordinated Universal Time)'),
    toString: writing('$1 $3 $2 $4 $5 GMT+0000 (Coordinated Universal Time)'),
  });
}

/** Rearranges the weekday, day, month, year and time of `toUTCString`. */
function writing(pattern: string): (this: Date) => string {
  return function () {
    return this.toUTCString().replace(/(\w+), (\S+) (\S+) (\S+) (\S+) GMT/, pattern);
  };
}
