import { spansOf, type Span } from './spans';

const KIND = 'home folder';
const NAME = String.raw`[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.@~-]{0,62}[\p{L}\p{M}\p{N}_])?`;
const SLASH = String.raw`(?:\\{1,8}/?|/{1,2})`;

/** A name may have spaces on Windows, but only a slash or quote mark can show where such a name ends. */
const WINDOWS = String.raw`(?:\b[A-Za-z]:|(?<![\w.])(?:/mnt|/cygdrive)?/[a-z](?=/))${SLASH}(?:[Uu]sers|USERS)${SLASH}(?:${NAME}(?:[ ']${NAME}){1,2}(?=[\\"])|${NAME}(?: \p{Lu}${NAME}){1,2}(?=/)|${NAME})`;
const WSL = String.raw`${SLASH}wsl(?:\$|\.localhost)${SLASH}[\w.-]{1,40}${SLASH}home${SLASH}${NAME}`;
/** Not in the middle of a path or an address, but after `-I`, `\n` or a diff's `a`. */
const UNIX = String.raw`(?:/var|/System/Volumes/Data)?\\?/(?:home|Users)\\?/${NAME}`;
const PATH_START = /(?:^|[^\w.~}@-]|(?:^|[^\w.])-|(?:^|\s)-[A-Za-z]+|\\[nrt]|(?:^|\s)[ab]|\.{3})$/;

const HOME = new RegExp(`${WINDOWS}|${WSL}|(?<unix>${UNIX})`, 'gu');
const SHARED = /[\\/](?:Shared|Public|Default|linuxbrew)$/;

/** Claude Code and Cursor name a project's folder after its path, with dashes for all else. */
const DASHED =
  /(?:(?<![\w-])(?:[A-Za-z]-|-mnt-[a-z])?-|(?<=projects[\\/]{1,4})(?:[A-Za-z]-)?)(?:Users|home)-([\p{L}\p{N}]+)/gu;

/** Finds home folders. It keeps the names that it meets, since `-home-ann-lee-kite` hides where one ends. */
export class HomeFinder {
  readonly #dashedNames = new Set<string>();

  find(text: string): Span[] {
    if (!/(?:home|users)[\\/-]/i.test(text)) return [];
    const homes = spansOf(text, HOME, KIND, (home, { groups, index }) => {
      if (SHARED.test(home)) return false;
      return !groups!.unix || PATH_START.test(text.slice(Math.max(0, index - 12), index));
    });
    for (const { start, end } of homes) {
      const name = text.slice(start, end).split(/[\\/]/).at(-1)!;
      if (/[^A-Za-z\d]/.test(name) && this.#dashedNames.size < 100)
        this.#dashedNames.add(name.replace(/[^A-Za-z\d]/g, '-'));
    }
    for (const { 0: home, 1: word, index: start } of text.matchAll(DASHED)) {
      const nameStart = start + home.length - word.length;
      const name = [...this.#dashedNames].find((each) => text.startsWith(each, nameStart)) ?? word;
      const isProject =
        /^-|^.--/.test(home) ||
        /\.(?:cursor|claude).{9,16}$/.test(text.slice(Math.max(0, start - 24), start));
      if (isProject) homes.push({ start, end: nameStart + name.length, kind: KIND });
    }
    return homes;
  }
}
