import { isRequired, moduleName, requiredFile } from '../../language/lua/modules';
import { LuaFile } from '../../language/lua/tree';
import type { TextEdit } from '../differences';
import { respellPath } from '../rename';

/** The edits that keep one file's `require` calls and paths right. `before` has every file's old name. */
export function renameEdits(text: string, before: string[], from: string, to: string): TextEdit[] {
  const renamed = (name: string): string => (name === from ? to : name);
  const after = before.map(renamed);
  const respellModule = (name: string): string => {
    const target = requiredFile(name, before);
    if (!target || requiredFile(name, after) === renamed(target)) return name;
    const dotted = moduleName(renamed(target), after) ?? name;
    return name.includes('/') ? dotted.replaceAll('.', '/') : dotted;
  };

  const file = new LuaFile('', text);
  return file.all('String').flatMap((node) => {
    const old = file.stringOf(node);
    const spelt = isRequired(file, node) ? respellModule(old) : respellPath(old, from, to);
    if (spelt === old) return [];
    const inside = file.insideOf(node);
    const quote = file.text[node.from];
    const insert = quote === '[' ? spelt : spelt.replaceAll(quote, `\\${quote}`);
    return { from: inside.from, to: inside.to, insert };
  });
}
