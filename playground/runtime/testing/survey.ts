/**
 * Tries the ordinary ways to learn of the machine, and prints and draws what it finds. Every host
 * must agree on all of it, wherever and whenever it runs.
 */
export const SURVEY = String.raw`
const found = [];
function note(title, find) {
  let answer;
  try {
    answer = String(find());
  } catch (error) {
    answer = 'threw ' + error.message;
  }
  found.push(title + ': ' + answer);
  console.log(found.at(-1));
}
const digest = (values) => [...values.join()].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) | 0, 0);
const range = (length) => Array.from({ length }, (_, i) => i);
const hasValue = (name) => { try { return self[name] !== undefined; } catch { return false; } };

const names = new Set();
for (let at = self; at; at = Object.getPrototypeOf(at)) {
  for (const name of Object.getOwnPropertyNames(at)) if (hasValue(name)) names.add(name);
}
for (const initial of ['A-L', 'M-Z', 'a-l', 'm-z']) {
  note('globals ' + initial, () => [...names].filter((name) => name.match('^[' + initial + ']')).sort());
}
for (const owner of ['Math', 'Intl', 'WebAssembly', 'performance']) {
  note(owner, () => Object.getOwnPropertyNames(self[owner]).sort());
}

note('fromAsync', () => Array.fromAsync([]));
note('wasm', () => WebAssembly.instantiate(new Uint8Array(8)));
note('module', () => new WebAssembly.Module(new Uint8Array(8)));
note('fetch', () => fetch('data:,'));
note('atomics', () => Atomics.waitAsync);
note('channel', () => new MessageChannel());
note('scheduler', () => scheduler.postTask(() => {}));
note('signal', () => AbortSignal.timeout(1));
note('event', () => new Event('a').timeStamp);
note('listener', () => addEventListener('message', () => {}));
note('navigator', () => navigator.language);
note('location', () => location.href);
note('canvas', () => new OffscreenCanvas(1, 1));
note('eval', () => eval('1'));
note('Function', () => new Function('return 1')());
note('constructor', () => note.constructor('return 1')());
note('Temporal', () => Temporal.Now.instant());
note('newer maths', () => Math.sumPrecise([1]));

const shuffle = () => Math.random() - 0.5;
for (const length of [10, 63, 64, 500]) note('shuffle ' + length, () => digest(range(length).sort(shuffle)));
note('toSorted', () => range(9).toSorted(shuffle));
note('typed', () => [Uint8Array.from(range(9)).sort(shuffle), Float32Array.from(range(9)).toSorted(shuffle)]);
note('boolean comparator', () => [3, 1, 2, 5, 4].sort((a, b) => a > b));
for (const x of range(9)) an.add(new GameObject({ x }));
note("the engine's lists", () => an.all().sort(shuffle).map(({ x }) => x));
note('classes', () => [an.all() instanceof Array, an instanceof Object, an.add instanceof Function, an.tags instanceof Set, an.all() instanceof class extends Array {}]);
note("the engine's errors", () => { try { an.slow(NaN); } catch (error) { return [error instanceof Error, error instanceof TypeError, error instanceof RangeError]; } });
note('radix', () => digest(range(500).map((i) => (Math.random() * 10 ** (i % 30)).toString(2 + (i % 35)))));

an.timer.after(0.5, () => {
  const now = new Date();
  note('now', () => [Date(), now, new now.constructor().getTime(), now.constructor === Date, new (class extends Date {})().getTime()].join(' | '));
  note('local', () => [now.getDate(), now.getDay(), now.getHours(), now.getTimezoneOffset(), now.toDateString(), now.toTimeString()]);
  note('made', () => [new Date(2026, 6, 1, 12), new Date('2026-07-01T12:00'), new Date(new Date(0).setHours(5))].map((date) => date.toISOString()));
  note('parsed', () => ['2026-07', '2026-07-01T12:00+02:00', '2026-13-01', '2026-02-31', 'never', now.toString(), now.toUTCString()].map((text) => Date.parse(text)));
  note('guessed', () => new Date('1/2/26'));
  note('cloned', () => [structuredClone({ at: [now] }).at[0].getHours(), structuredClone(new Map([[1, now]])).get(1).getHours()]);
  note('for a locale', () => [now.toLocaleString(), now.toLocaleDateString(), now.toLocaleTimeString('en-GB', { timeZone: 'Europe/Berlin' })].join(' | '));
  note('formatter', () => [new Intl.DateTimeFormat().format(), Intl.DateTimeFormat(undefined, { timeStyle: 'medium' }).format(), new Intl.DateTimeFormat().formatToParts()[4].value]);
  note('numbers', () => [(1234.5).toLocaleString(), 12345n.toLocaleString(), [1e4].toLocaleString(), (1234.5).toLocaleString('de'), (1234.5).toLocaleString('zz'), new Intl.NumberFormat().format(1e4)].join(' | '));
  note('letters', () => ['i'.toLocaleUpperCase(), 'I'.toLocaleLowerCase(), 'ö'.localeCompare('p'), 'ç'.localeCompare('cz'), new Intl.Collator().compare('ç', 'cz')]);
  note('words', () => [new Intl.ListFormat().format(['a', 'b']), new Intl.RelativeTimeFormat().format(-1, 'day'), new Intl.PluralRules('zz', { type: 'ordinal' }).select(2)]);
  console.log('surveyed');
});

export function update() {
  an.layer('found').text(digest(found), 0, 0, colors.fg);
}
`;
