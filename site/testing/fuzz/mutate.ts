import type { Random } from '../../../engine/math/random';

const ODD_NUMBERS = [0, -1, 1, 0.5, 255, 65_535, 2 ** 31, 2 ** 32 - 1, 2 ** 53, 1e308];
const ODD_NAMES = ['', '__proto__', 'constructor', 'toString', 'length'];
const ODD_VALUES = [
  null,
  true,
  [],
  {},
  [[]],
  [null],
  { toString: 1 },
  ...ODD_NUMBERS,
  ...ODD_NAMES,
];
/** What some reader gives a meaning to. The samples lend their own words too. */
const MARKS = [
  ...' \t\n\r\0\x1b\x9b\xa0\xff\u2028\ufeff\ud800`~#>*_-+=|\\/.,:;?!&%@$"\'“()[]{}<0a',
  ...['\n\n', '> ', '- ', '```', '---', '../', './', '%00', '&#0;', '\xff\xff\xff\xff', '\0\0\0\0'],
  ...ODD_NAMES,
];
const WORD = /\w+|[^]/g;
const LINE = /.*\n|[^]/g;

/** Changes texts, and the values of those that are JSON, at the whim of one seeded generator. */
export class Mutator {
  /** What was done, for a report. */
  readonly steps: string[] = [];

  /** A stretch makes about `room` characters. */
  constructor(
    private readonly random: Random,
    private readonly room: number,
  ) {}

  /** A few small changes. */
  damage(text: string): string {
    for (let left = this.random.int(1, 4); left > 0; left--) text = this.#change(text, false);
    return text;
  }

  /** One part repeated or nested thousands of times, to show up quadratic time and deep recursion. */
  stretch(text: string): string {
    return this.#change(text, true);
  }

  #change(text: string, stretches: boolean): string {
    const holder = parsed(text);
    if (!holder || this.random.bool(0.1))
      return stretches ? this.#stretchText(text) : this.#damageText(text);

    const places = placesIn(holder);
    const [parent, key] = this.#pick(
      places.filter(([at, name]) => this.#suits(at[name])),
      places,
    );
    const value = parent[key];
    let json;
    if (typeof value === 'string' && this.random.bool(0.85))
      json = JSON.stringify(this.#change(value, stretches));
    else if (stretches) json = this.#stretchValue(value);
    else json = this.#damageValue(value, () => this.#pick(places));
    // Put in as text, since what is nested deep could not be written as a value.
    parent[key] = '\0hole';
    return JSON.stringify(holder[0]).replace('"\\u0000hole"', () => json);
  }

  /** Long strings hold more to go wrong, so they are chosen more often. */
  #suits(value: unknown): boolean {
    return this.random.bool(typeof value === 'string' ? value.length / 60 + 0.1 : 0.1);
  }

  #damageValue(value: unknown, anyPlace: () => Place): string {
    const [parent, key] = anyPlace();
    let changed = this.random.bool(0.7) ? this.#pick(ODD_VALUES) : parent[key];
    if (isObject(value) && this.random.bool(0.6)) {
      const entries = Object.entries(value);
      const added = this.random.bool() ? [[this.#pick([key, ...ODD_NAMES]), changed]] : [];
      entries.splice(this.random.int(0, entries.length), this.random.int(0, 1), ...added);
      changed = Array.isArray(value)
        ? entries.map(([, item]) => item)
        : Object.fromEntries(entries);
    }
    this.steps.push(`${shown(JSON.stringify(value))} made ${shown(JSON.stringify(changed))}`);
    return JSON.stringify(changed);
  }

  #stretchValue(value: unknown): string {
    const json = JSON.stringify(value);
    const entries = isObject(value) ? Object.entries(value) : [];
    if (entries.length === 0 || this.random.bool(0.2))
      return this.random.bool() ? this.#nest('[', json, ']') : this.#nest('{"a":', json, '}');
    const items = entries.map(
      ([key, item]) =>
        `${Array.isArray(value) ? '' : `${JSON.stringify(key)}:`}${JSON.stringify(item)},`,
    );
    const [before, part, after] = this.#cut(items);
    return json[0] + (before + this.#repeat(part) + after).slice(0, -1) + json.at(-1);
  }

  #damageText(text: string): string {
    const unit = this.#pick([WORD, WORD, LINE, /[^]/g]);
    const [before, part, after] = this.#cut(text.match(unit) ?? []);
    const flipped = String.fromCharCode(part.charCodeAt(0) ^ (1 << this.random.int(0, 7)));
    const changed = this.#pick([
      '',
      part + part,
      flipped + part.slice(1),
      this.#pick(MARKS) + part.slice(1),
      this.#pick(MARKS) + part,
      String(this.#pick(ODD_NUMBERS)),
      this.#cut(text.match(unit) ?? [])[1],
    ]);
    const isCutShort = this.random.bool(0.03);
    this.steps.push(`${shown(part)} made ${shown(changed)}${isCutShort ? ', and the end' : ''}`);
    return before + changed + (isCutShort ? '' : after);
  }

  #stretchText(text: string): string {
    const [before, part, after] = this.#cut(text.match(this.#pick([WORD, WORD, LINE])) ?? []);
    this.steps.push(`after ${shown(before.slice(-30))}`);
    const [inner, closing, rest] = this.#cut(after.match(WORD)?.slice(0, 40) ?? []);
    const stretched = this.#pick([
      () => this.#repeat(part) + after,
      () => this.#repeat(part) + after,
      () => this.#repeat(part + this.#pick(MARKS)) + after,
      () => this.#repeat(this.#pick(MARKS)) + part + after,
      () => this.#stairs(part) + after,
      () => this.#nest(part, inner, closing) + rest + after.slice((inner + closing + rest).length),
    ])();
    return before + stretched;
  }

  /** Copies that are all alike, or numbered so that each is a new key, id or name. */
  #repeat(part: string): string {
    const isNumbered = this.random.bool(0.4);
    const at = /\d/.test(part) ? undefined : this.#pick([...part.matchAll(/\w\b|$/g)]).index;
    const numbered = (n: number): string =>
      at === undefined
        ? part.replace(/(?<!\\u?\w{0,3})\d+/g, (digits) => String(Number(digits) + 2 * n))
        : part.slice(0, at) + n + part.slice(at);
    this.steps.push(`${shown(part)} repeated${isNumbered ? ' and numbered' : ''}`);
    return this.#fill(isNumbered ? numbered : () => part);
  }

  /** Each copy's lines have one more mark before them, as those of nested quotes and lists do. */
  #stairs(part: string): string {
    const mark = this.#pick(['> ', '>', ' ', '`', '~', 'a/']);
    this.steps.push(`${shown(part)} in stairs of ${shown(mark)}`);
    return this.#fill((n) => part.replace(/^(?=.)/gm, mark.repeat(n)));
  }

  #nest(opening: string, inner: string, closing: string): string {
    const depth = Math.ceil(this.room / ((opening + closing).length || 1));
    this.steps.push(`${shown(inner)} nested in ${shown(opening)} and ${shown(closing)}`);
    return opening.repeat(depth) + inner + closing.repeat(depth);
  }

  #fill(copy: (n: number) => string): string {
    let text = '';
    for (let n = 0; text.length < this.room && n < this.room; n++) text += copy(n);
    return text;
  }

  /** A short run of pieces, and what lies on each side of it. */
  #cut(pieces: string[]): [string, string, string] {
    const from = this.random.int(0, Math.max(0, pieces.length - 1));
    const to = from + this.#pick([1, 1, 1, 2, 2, 3, 4, 6, 10]);
    const between = (start: number, end?: number): string => pieces.slice(start, end).join('');
    return [between(0, from), between(from, to), between(to)];
  }

  #pick<Item>(items: Item[], otherwise: Item[] = []): Item {
    return this.random.choice(items.length > 0 ? items : otherwise)!;
  }
}

type Place = [parent: Record<string, unknown>, key: string];

const isObject = (value: unknown) => typeof value === 'object' && value !== null;
const shown = (text: string) => JSON.stringify(text.slice(0, 90));

/** A list that holds a text's value, if that is a JSON list or object. */
function parsed(text: string): unknown[] | undefined {
  try {
    return /^[[{]/.test(text) ? [JSON.parse(text)] : undefined;
  } catch {
    return undefined;
  }
}

function placesIn(parent): Place[] {
  return Object.entries(parent).flatMap(([key, value]) => [
    [parent, key] as Place,
    ...(isObject(value) ? placesIn(value) : []),
  ]);
}
