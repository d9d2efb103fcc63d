import { MAIN_FILES, type Project } from '../project/project';

/** Long comments and strings, in which either language may hold a shader, or the other's code. */
const QUOTED = /\[(=*)\[(?![\d'"-])[^]*?(?:\]\1\]|$)|\/\*[^]*?\*\/|`[^`]*`/g;
const LUA_LINE =
  /^(--|local\s+\w|elseif\b|(end|until)\b(?!\s*[=:.(])|require\s*\(?['"]anchor|function\s+[\w.:]+\s*\([\w\s,.]*\)(?!\s*[{:]))|\b(then|do|end)$/;
const SCRIPT_LINE =
  /^(\/\/|(const|let|var|import|export|class|interface)\s+[\w{[*'"]|an\.|function\b.*\{$)|=>|\)\s*\{$|;$/;

/** The name that a main file needs, if `code` is plainly in another language than its own name says. */
export function mainFileFor(
  { files }: Pick<Project, 'files'>,
  file: string,
  code: string,
): string | undefined {
  const mains = MAIN_FILES.filter((name) => Object.hasOwn(files, name));
  if (mains.join() !== file) return undefined;
  let lead = 0;
  for (const line of code.replace(QUOTED, '').split('\n')) {
    const text = line.trim();
    if (LUA_LINE.test(text) && !text.startsWith('//')) lead++;
    else if (SCRIPT_LINE.test(text)) lead--;
  }
  if (file === 'main.lua') return lead < 0 ? 'main.ts' : undefined;
  return lead > 0 ? 'main.lua' : undefined;
}
