const MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(Date.UTC(2000, month)).toLocaleString('en', { month: 'long', timeZone: 'UTC' }),
);

/** Of a date with its weekday, time and zone in full, and room to spare. */
const MAX_LENGTH = 200;

const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4})`;
const NAME = String.raw`(?<month>[a-z]{3,})\.?`;
const TIME = String.raw`(?:(?:T|,? +(?:at +)?)(?<hour>\d{1,2}):(?<minute>\d\d)(?::[\d.]+)? *(?<half>[ap]m)?.*)?`;

/** No form has the day and month both as numbers before the year: 01/02/2026 could be either. */
const FORMS = [
  String.raw`${YEAR}[-/.](?<month>\d{1,2})[-/.]${DAY}`,
  `${DAY}[ -]+${NAME},?[ -]+${YEAR}`,
  `${NAME} +${DAY},? +${YEAR}`,
].map((form) => new RegExp(`^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +)?${form}${TIME}$`, 'i'));

/** A date as people write it, in the form of `Log.date`. Undefined if it is unclear or impossible. */
export function parseDate(text: string): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const parts = FORMS.map((form) => form.exec(text.trim())?.groups).find(Boolean);
  return parts && assemble(parts);
}

export function dateInName(name: string): string | undefined {
  const form =
    /(?<!\d)(?<year>(?:19|20)\d\d)([-_.]?)(?<month>\d\d)\2(?<day>\d\d)(?:[-_ T](?<hour>[0-2]\d)[-_.]?(?<minute>[0-5]\d))?(?!\d)/;
  const parts = form.exec(name)?.groups;
  return parts && assemble(parts);
}

/** Such as "9 March 2026". */
export function formatDate(date: string): string {
  const [year, month, day] = date.slice(0, 10).split('-').map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

function assemble({
  year,
  month = '',
  day,
  hour,
  minute,
  half,
}: Partial<Record<string, string>>): string | undefined {
  const named = MONTHS.findIndex((name) => name.toLowerCase().startsWith(month.toLowerCase()));
  const monthIndex = named >= 0 ? named : Number(month) - 1;
  const date = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
  if (date.getUTCMonth() !== monthIndex) return undefined;
  const calendarDay = date.toISOString().slice(0, 10);
  if (hour === undefined) return calendarDay;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return `${calendarDay} ${String(hours).padStart(2, '0')}:${minute}`;
}

/** A moment by this machine's clock, in the form of `Log.date`. */
export function localDate(moment: Date): string | undefined {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return Number.isNaN(shifted.getTime()) ? undefined : parseDate(shifted.toISOString());
}
