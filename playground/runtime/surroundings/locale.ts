import { replaceClass, type Realm } from './realm';

const LOCALE = 'en-US';
const FORMATTERS =
  'Collator DisplayNames ListFormat NumberFormat PluralRules RelativeTimeFormat Segmenter'.split(
    ' ',
  );

type Method = (this: unknown, ...values: unknown[]) => unknown;
/** Fills in a call's arguments. */
type Defaults = (values: unknown[]) => unknown[];

/** It goes last, to stand in also for a locale that the browser does not know. */
const inLocale: Defaults = ([locales = [], ...rest]) => [[locales, LOCALE].flat(), ...rest];

const inLocaleAndUtc: Defaults = ([locales, options = {}]) => {
  const { timeZone = 'UTC' } = options as Intl.DateTimeFormatOptions;
  return inLocale([locales, { ...(options as object), timeZone }]);
};

/** Puts one locale, UTC and game time in the place of the reader's own. */
export function fixLocale(realm: Realm, now: () => number): void {
  const { BigInt, Date, Intl, Number, String } = realm;
  for (const name of FORMATTERS) giveClassDefaults(Intl, name, inLocale);
  giveClassDefaults(Intl, 'DateTimeFormat', inLocaleAndUtc);

  for (const { prototype } of [Number, BigInt]) giveDefaults(prototype, 'toLocaleString', inLocale);
  giveDefaults(String.prototype, 'toLocaleLowerCase', inLocale);
  giveDefaults(String.prototype, 'toLocaleUpperCase', inLocale);
  giveDefaults(String.prototype, 'localeCompare', ([other, locales, options]) =>
    // A lone string lets a browser keep its collator from one comparison to the next.
    locales === undefined ? [other, LOCALE, options] : [other, ...inLocale([locales, options])],
  );
  for (const name of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']) {
    giveDefaults(Date.prototype, name, inLocaleAndUtc, plainlySpaced);
  }

  const { prototype } = Intl.DateTimeFormat;
  giveDefaults(
    prototype,
    'formatToParts',
    ([date = now()]) => [date],
    (parts: Intl.DateTimeFormatPart[]) =>
      parts.map((part) => ({ ...part, value: plainlySpaced(part.value) })),
  );
  Object.defineProperty(prototype, 'format', {
    get(this: Intl.DateTimeFormat) {
      return (date?: Date): string =>
        this.formatToParts(date).reduce((text, { value }) => text + value, '');
    },
  });
}

/** Some put a narrow space before "PM", and some a plain one. */
function plainlySpaced(text: string): string {
  return text.replaceAll('\u202f', ' ');
}

function giveClassDefaults(holder: object, name: string, defaults: Defaults): void {
  replaceClass<Method>(holder, name, {
    apply: (target, self, values) => Reflect.apply(target, self, defaults(values)),
    construct: (target, values, newTarget) =>
      Reflect.construct(target, defaults(values), newTarget),
  });
}

function giveDefaults<Result>(
  holder: object,
  name: string,
  defaults: Defaults,
  tidy = (result: Result): Result => result,
): void {
  const native: Method = Reflect.get(holder, name);
  Reflect.set(holder, name, function (this: unknown, ...values: unknown[]) {
    return tidy(native.apply(this, defaults(values)) as Result);
  });
}
