import { isMediaFile } from '../../../engine/assets/extras';
import { nameFinder, tidyPath } from '../../../engine/lua/file-names';
import { isFramework, moduleCandidates } from '../../../engine/lua/modules';
import type { Project } from '../../project/project';
import { callsOf, is, tokensOf, wholeString, type Token } from './tokens';

/** The files that a script can reach, by their paths from the game's folder. */
export interface Shelf {
  /** What a file is really called. */
  find(name: string): string | undefined;
  read(name: string): string;
  /** The files whose paths start so. */
  startingWith(prefix: string): string[];
}

const SHADER_FILE = /\.(frag|vert|glsl)$/i;
/** Calls that take the path of any kind of file. */
const READERS = ['open', 'lines', 'dofile', 'loadfile', 'shader_load_file'];
/** Each module is looked for on each of them. */
const MAX_SEARCH_PATHS = 32;

export function shelfOf(names: string[], read: Shelf['read']): Shelf {
  const sorted = names
    .map((name) => ({ name, key: name.toLowerCase() }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const countBefore = (key: string): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (sorted[middle].key < key) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const startingWith = (prefix: string): string[] => {
    const key = prefix.toLowerCase();
    return sorted.slice(countBefore(key), countBefore(`${key}\uffff`)).map(({ name }) => name);
  };
  return { find: nameFinder(names), read, startingWith };
}

/** A project's main file, and all that it is sure to require. */
export function requiredFiles(files: Project['files']): string[] {
  const shelf = shelfOf(Object.keys(files), (name) => files[name]);
  return [...follow('main.lua', shelf, (tokens) => modulesIn(namesRequired(tokens), shelf)).keys()];
}

/** A script and all that it may require, with a guess where a name is computed. */
export function usedScripts(entry: string, shelf: Shelf): string[] {
  return [...readScripts(entry, shelf).keys()];
}

/** Those scripts, then the images, sounds, fonts, shaders and data that they may load. */
export function usedFiles(entry: string, shelf: Shelf): string[] {
  const scripts = readScripts(entry, shelf);
  const tokens = [...scripts.values()].flat();
  const strings = [...new Set(stringsIn(tokens).map(tidyPath))];
  const endings = new Set(strings.flatMap((text) => /\.\w+$/.exec(text)?.[0] ?? []));
  const suffixes = strings.filter((text) => endings.has(text) && isLoadable(text));
  const pieced = [
    ...suffixes.flatMap((suffix) => strings.map((text) => text + suffix).filter(shelf.find)),
    ...prefixesIn(tokens)
      .flatMap((prefix) => shelf.startingWith(prefix))
      .filter((name) => endings.has(name.slice(name.lastIndexOf('.')))),
  ];
  const named = [...[...strings, ...pieced].filter(isLoadable), ...pathsRead(tokens)];
  return [...new Set([...scripts.keys(), ...found(named, shelf)])];
}

function readScripts(entry: string, shelf: Shelf): Map<string, Token[]> {
  const seen: Token[][] = [];
  /** What scripts add to `package.path`. */
  let paths: string[] = [];
  let computes = false;
  let guessed = 0;
  return follow(entry, shelf, (tokens) => {
    const sure = namesRequired(tokens);
    const run = found(pathsRead(tokens), shelf).filter((name) => name.endsWith('.lua'));
    seen.push(tokens);
    computes ||= tokens.filter((token) => is(token, 'require')).length > sure.length;
    // A list of modules may stand in one file, and the loop that requires them in another.
    const unguessed = computes ? seen.slice(guessed, (guessed = seen.length)).flat() : [];
    const prefixed = prefixesIn(unguessed)
      .flatMap((prefix) => shelf.startingWith(prefix.replaceAll('.', '/')))
      .filter((name) => name.endsWith('.lua'))
      .map((name) => name.slice(0, -'.lua'.length));
    paths = [...new Set([...paths, ...searchPathsIn(tokens)])].slice(0, MAX_SEARCH_PATHS);
    const onPaths = [...new Set(sure)].flatMap((name) =>
      found(
        paths.map((path) => path.replace('?', () => name.replaceAll('.', '/'))),
        shelf,
      ),
    );
    const modules = modulesIn([...sure, ...stringsIn(unguessed), ...prefixed], shelf);
    return [...modules, ...onPaths.filter((name) => !isFramework(name)), ...run];
  });
}

function follow(
  entry: string,
  shelf: Shelf,
  leadsTo: (tokens: Token[]) => string[],
): Map<string, Token[]> {
  const scripts = new Map<string, Token[]>();
  // A set visits what is added to it while it is being walked.
  const names = new Set([entry]);
  for (const name of names) {
    const tokens = tokensOf(shelf.read(name));
    scripts.set(name, tokens);
    for (const next of leadsTo(tokens)) names.add(next);
  }
  return scripts;
}

export function namesRequired(tokens: Token[]): string[] {
  return callsOf('require', tokens).flatMap((at) => wholeString(tokens, at) ?? []);
}

function modulesIn(names: string[], shelf: Shelf): string[] {
  return names.flatMap((name) => found(moduleCandidates(name), shelf).slice(0, 1));
}

function found(names: string[], shelf: Shelf): string[] {
  return names.flatMap((name) => shelf.find(name) ?? []);
}

function pathsRead(tokens: Token[]): string[] {
  return tokens.flatMap((token, at) => {
    const first = is(tokens[at + 1], '(') ? at + 2 : at + 1;
    const path = is(token, ...READERS) ? wholeString(tokens, first) : undefined;
    return path ? tidyPath(path) : [];
  });
}

function stringsIn(tokens: Token[]): string[] {
  const texts = tokens.filter(({ kind }) => kind === 'string').map(({ text }) => text);
  return [...new Set(texts)].filter((text) => /^.{1,255}$/.test(text));
}

function searchPathsIn(tokens: Token[]): string[] {
  const parts = stringsIn(tokens).flatMap((text) => text.split(';'));
  return parts.flatMap((part) => /^[^?]*\?.*\.lua/.exec(part)?.[0] ?? []).map(tidyPath);
}

/** How computed names start: `'maps.' .. name`, `'assets/%s.png'`, or a folder kept for later. */
function prefixesIn(tokens: Token[]): string[] {
  const prefixes = tokens.flatMap(({ kind, text }, at) => {
    const goesOn = is(tokens[at + 1], '..') || /%|[/\\]$/.test(text);
    return kind === 'string' && goesOn ? tidyPath(text.split('%')[0]) : [];
  });
  const unique = new Set(prefixes.map((prefix) => prefix.toLowerCase()));
  return [...unique].filter((prefix) => /^\w.{1,255}$/.test(prefix));
}

const isLoadable = (name: string): boolean => isMediaFile(name) || SHADER_FILE.test(name);
