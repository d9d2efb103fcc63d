import { spansOf, type Span } from './spans';

const KIND = 'home folder';
const NAME = String.raw`[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.@~-]{0,62}[\p{L}\p{M}\p{N}_])?`;
const SLASH = String.raw`(?:\\{1,8}/?|/{1,2})`;

/** A name may have spaces on Windows, but only a slash or quote mark can show where such a name ends. */
const WINDOWS = String.raw`(?:\b[A-Za-z]:|(?<![\w.])(?:/mnt|/cygdrive)?/[a-z](?=/))${SLASH}(?:[Uu]sers|USERS)${SLASH}(?:${NAME}(?:[ ']${NAME}){1,2}(?=[\\">])|${NAME}(?: \p{Lu}${NAME}){1,2}(?=/)|${NAME})`;
const WSL = String.raw`${SLASH}wsl(?:\$|\.localhost)${SLASH}[\w.-]{1,40}${SLASH}home${SLASH}${NAME}`;
/** Not in the middle of a path or an address, but after `-I`, `\n` or a diff's `a`. */
const UNIX = String.raw`(?:/var|/host_mnt|/System/Volumes/Data|/Volumes/Macintosh HD)?\\?/(?:home|Users)\\?/${NAME}`;
const PATH_START =
  /(?:^|[^\w.~}@-]|\/@fs|:\/\/file|\/\.\.|(?:^|[^\w.])-|(?:^|\s)-[A-Za-z]+|\\[nrt]|(?:^|\s)[ab]|\.{3})$/;

const HOME = new RegExp(`${WINDOWS}|${WSL}|(?<unix>${UNIX})`, 'gu');
const NOBODYS =
  /[\\/](?:Shared|Public|Default|linuxbrew)$|\.(?:png|jpe?g|gif|svg|wav|ogg|html|css|json|[jt]sx?|lua)$/;

/** Claude Code and Cursor name a project's folder after its path, with dashes for all else. */
const DASHED =
  /(?:(?<![\w-])(?:[A-Za-z]-|-mnt-[a-z])?-|(?<=projects[\\/]{1,4})(?:[A-Za-z]-)?)(?:Users|home)-([\p{L}\p{N}]+)/gu;

/** Finds home folders. It keeps the names that it meets, since `-home-ann-lee-kite` hides where one ends. */
export class HomeFinder {
  readonly #names = new Set<string>();

  find(text: string): Span[] {
    if (!/(?:home|users)[\\/-]/i.test(text)) return [];
    const homes = spansOf(text, HOME, KIND, (home, { groups, index }) => {
      if (NOBODYS.test(home)) return false;
      const isKnown = this.#names.has(dashedNameIn(home));
      return (
        !groups!.unix || isKnown || PATH_START.test(text.slice(Math.max(0, index - 12), index))
      );
    });
    for (const { start, end } of homes) {
      if (this.#names.size < 100) this.#names.add(dashedNameIn(text.slice(start, end)));
    }
    for (const { 0: home, 1: word, index: start } of text.matchAll(DASHED)) {
      const nameStart = start + home.length - word.length;
      const [known] = [...this.#names]
        .filter((each) => each.length >= word.length && text.startsWith(each, nameStart))
        .sort((a, b) => b.length - a.length) as (string | undefined)[];
      const name = known ?? word;
      // `-home-screen` is as likely a class in a diff, but a project's folder goes on.
      const isPath =
        known ||
        /[\\/]/.test(text[start - 1]) ||
        (text[start + home.length] === '-' && text[start - 1] !== '}');
      const isProject =
        (home.startsWith('-home') ? isPath : /^-|^.--/.test(home)) ||
        /\.(?:cursor|claude).{9,16}$/.test(text.slice(Math.max(0, start - 24), start));
      if (isProject) homes.push({ start, end: nameStart + name.length, kind: KIND });
    }
    return homes;
  }
}

function dashedNameIn(home: string): string {
  return home
    .split(/[\\/]/)
    .at(-1)!
    .replace(/[^A-Za-z\d]/g, '-');
}
