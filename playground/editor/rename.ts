import { importedFile, isScript, relativePath } from '../compiler/imports';
import {
  ANY_MAIN_FILE,
  isFileName,
  isTextFile,
  MAIN_FILES,
  ProjectError,
  type Project,
} from '../project/project';
import type { TextEdit } from './differences';
import { isLuaFile, luaEditing } from './late-language';
import { ParsedFile, type SyntaxNode } from './syntax';

/** The project with one file or asset under another name, and no text changed. */
export function withRenamed(project: Project, from: string, to: string): Project {
  const { files, assets } = project;
  const has = (name: string): boolean => Object.hasOwn(files, name) || Object.hasOwn(assets, name);
  if (!has(from)) throw new ProjectError(`The project has no "${from}".`);
  if (has(to)) throw new ProjectError(`The project already has a "${to}".`);
  if (!isFileName(to)) throw new ProjectError(`"${to}" is not a usable file name.`);
  if (isTextFile(from) !== isTextFile(to)) {
    throw new ProjectError(`"${to}" names another kind of file than "${from}".`);
  }
  const moved = <T>(record: Readonly<Record<string, T>>): Readonly<Record<string, T>> =>
    Object.fromEntries(Object.entries(record).map(([name, it]) => [name === from ? to : name, it]));
  const renamed = { ...project, files: moved(files), assets: moved(assets) };
  if (!MAIN_FILES.some((name) => Object.hasOwn(renamed.files, name))) {
    throw new ProjectError(`A project needs a ${ANY_MAIN_FILE}.`);
  }
  return renamed;
}

/**
 * The edits that keep imports and paths right through a rename, by each file's new name.
 * Lua files get theirs only once `loadLua` has succeeded.
 */
export function renameEdits(
  files: Project['files'],
  from: string,
  to: string,
): Map<string, TextEdit[]> {
  // No import could follow a script into the other language, and as they are they suit the way back.
  if ([from, to].some(isScript) && [from, to].some(isLuaFile)) return new Map();
  const renamed = (name: string): string => (name === from ? to : name);
  const before = Object.keys(files);
  const after = before.map(renamed);

  const respellImport = (specifier: string, importer: string): string => {
    const target = importedFile(specifier, importer, before);
    if (!target) return specifier;
    const path = relativePath(renamed(importer), renamed(target));
    const bare = /\.(ts|js)$/.test(specifier) ? path : path.replace(/\.(ts|js)$/, '');
    const fits = (it: string): boolean =>
      importedFile(it, renamed(importer), after) === renamed(target);
    return [specifier, bare].find(fits) ?? path;
  };
  const editsIn = (name: string): TextEdit[] => {
    if (isLuaFile(name)) return luaEditing()?.renameEdits(files[name], before, from, to) ?? [];
    const file = new ParsedFile(name, files[name]);
    return file.all('String', 'TemplateString').flatMap((node) => {
      const old = file.stringOf(node);
      const text = isSpecifier(file, node) ? respellImport(old, name) : respellPath(old, from, to);
      if (text === old) return [];
      const quote = file.text[node.from];
      const escaped = text.replaceAll(quote, `\\${quote}`);
      const insert = quote === '`' ? escaped.replaceAll('${', '\\${') : escaped;
      return { from: node.from + 1, to: node.to - 1, insert };
    });
  };

  const edits = new Map<string, TextEdit[]>();
  for (const name of before) {
    const own = editsIn(name);
    if (own.length > 0) edits.set(renamed(name), own);
  }
  return edits;
}

/** A string as it should be after a rename, which matters only if it spells the whole path. */
export function respellPath(text: string, from: string, to: string): string {
  const isPath = !isScript(from) && [from, `./${from}`].includes(text);
  return isPath ? text.slice(0, -from.length) + to : text;
}

function isSpecifier(file: ParsedFile, node: SyntaxNode): boolean {
  const lead = file.text.slice(Math.max(0, node.from - 100), node.from);
  return /(?<![\w$.])(from|import|(import|require)\s*\()\s*$/.test(lead);
}
