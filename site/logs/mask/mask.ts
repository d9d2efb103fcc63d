import { counted } from '../../../playground/counted';
import { decodeEntities } from '../entities';
import { changeBySlices } from '../slices';
import { ESCAPE, withoutTerminalStrings } from '../terminal';
import { HomeFinder } from './homes';
import { findSecrets } from './secrets';
import { findThrough, type Disguise, type Span } from './spans';

/** How many of each kind of thing were masked, by its name in the singular. */
export type MaskCounts = Record<string, number>;

/** It means nothing in Markdown, YAML, HTML or a string of code. */
export const MASK = '‹masked›';

/** What a reader of the page would not see. An image's bytes could spell anything. */
const UNSEEN = String.raw`${ESCAPE.source}|(?:\\{1,4}(?:u001[bB]|x1[bB]|033|e)|&#27;)\[[\d;]{0,40}[mK]|[\u00ad\u200b-\u200d\u2060\ufeff]|(?<=data:image/\w{3,4};base64,)[A-Za-z\d+/]+`;
const ENCODED = String.raw`&(?:amp;){0,3}#?\w{1,10};|\\{1,4}u00[2-7][\da-fA-F]`;

/** How much is read on each side of a slice. A private key is known by a line that may be outside it. */
const CONTEXT = 1 << 15;

const IN_SECRETS = disguise(String.raw`\\{1,4}[nrt]|\\{1,4}[_/.+=*-]`);
const IN_PATHS = disguise('%(?:2[Ff0]|5[Cc]|3[Aa])');

function disguise(more: string): Disguise {
  return { pattern: new RegExp(`${UNSEEN}|${ENCODED}|${more}`, 'g'), reveal };
}

function reveal(match: string): string {
  if (match[0] === '%') return decodeURIComponent(match);
  if (match[0] === '&' && match.endsWith(';'))
    return decodeEntities(match.replaceAll('amp;', '').replace(/^&$/, '&amp;'));
  const escaped = /^\\+(u00..|.)$/.exec(match)?.[1] ?? '';
  if (escaped.length > 1) return String.fromCharCode(parseInt(escaped.slice(1), 16));
  return /[nrt]/.test(escaped) ? '\n' : escaped;
}

/** The secrets in some whole lines of a text, placed from the start of those lines. */
function secretsBetween(text: string, from: number, to: number): Span[] {
  const offset = Math.min(from, CONTEXT);
  const read = text.slice(from - offset, to + CONTEXT);
  return findThrough(read, IN_SECRETS, findSecrets)
    .map(({ start, end, kind }) => ({ start: start - offset, end: end - offset, kind }))
    .filter(({ start }) => start >= 0 && start < to - from);
}

/** Hides secrets and home folders in the texts of one log, and counts them. Every line stays in its place. */
export class Masker {
  readonly counts: MaskCounts = {};
  readonly #homes = new HomeFinder();

  /** `folder` is where a session ran, and tells whose home to look for. */
  constructor(folder = '') {
    this.#homes.find(folder);
  }

  mask(text: string): string {
    const shown = withoutTerminalStrings(text);
    return changeBySlices(shown, (slice, start) => {
      const safe = this.#replace(slice, secretsBetween(shown, start, start + slice.length), MASK);
      const homes = findThrough(safe, IN_PATHS, (plain) => this.#homes.find(plain));
      return this.#replace(safe, homes, '~');
    });
  }

  #replace(text: string, spans: Span[], standIn: string): string {
    let result = '';
    let at = 0;
    for (const { start, end, kind } of spans) {
      if (kind) this.counts[kind] = (this.counts[kind] ?? 0) + 1;
      // A colour that ends inside a secret must still end.
      const escapes = text.slice(start, end).match(ESCAPE)?.join('') ?? '';
      result += text.slice(at, start) + (kind ? standIn : '…') + escapes;
      at = end;
    }
    return result + text.slice(at);
  }
}

/** For a copy of text that is counted elsewhere, such as a label or a name made from it. */
export function mask(text: string): string {
  return new Masker().mask(text);
}

export function sumMasked(all: readonly MaskCounts[]): MaskCounts {
  const sum: MaskCounts = {};
  for (const [kind, count] of all.flatMap(Object.entries<number>))
    sum[kind] = (sum[kind] ?? 0) + count;
  return sum;
}

/** The total of some counts, such as "1 GitHub token and 12 home folders". Empty if nothing was masked. */
export function describeMasked(...all: MaskCounts[]): string {
  const parts = Object.entries(sumMasked(all))
    .sort(([a, m], [b, n]) => m - n || a.localeCompare(b, 'en'))
    .map(([kind, count]) => counted(count, kind));
  return new Intl.ListFormat('en-GB').format(parts);
}
