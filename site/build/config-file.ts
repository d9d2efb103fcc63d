import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { FileError, readText } from '../../playground/headless/text-file';

export const CONFIG_FILE = 'anchor.config.json';

const KEYS = [
  'title',
  'headline',
  'description',
  'credits',
  'address',
  'base',
  'featured',
  'logs',
  'docs',
  'content',
] as const;

export type ConfigKey = (typeof KEYS)[number];

/** A value, and the file and line or the flag that gave it. */
export interface Setting {
  value: string;
  source: string;
  line?: number;
}

export type Config = Partial<Record<ConfigKey, Setting>>;

/** The config in an author's folder, if there is one. */
export function readConfig(folder: string): Config {
  const source = join(folder, CONFIG_FILE);
  if (!existsSync(source)) return {};
  const text = readText(source);
  const lineOf = ({ offset }: { offset: number }): number =>
    text.slice(0, offset).split('\n').length;
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const problem = printParseErrorCode(errors[0].error).replace(/\B(?=[A-Z])/g, ' ');
    const line = lineOf(errors[0]);
    throw new FileError(source, `this is not valid JSON (${problem.toLowerCase()})`, line);
  }
  if (tree?.type !== 'object') throw new FileError(source, 'it must be like { "title": "…" }', 1);

  const settingOf = (property: Node): [string, Setting] => {
    const [{ value: key }, { type, value }] = property.children!;
    const line = lineOf(property);
    if (!KEYS.includes(key))
      throw new FileError(source, `there is no setting "${key}". Try: ${KEYS.join(', ')}`, line);
    if (type !== 'string') throw new FileError(source, `"${key}" must be text in quotes`, line);
    return [key, { value, source, line }];
  };
  return Object.fromEntries(tree.children!.map(settingOf));
}

export function settingError({ source, line }: Setting, problem: string): FileError {
  return new FileError(source, problem, line);
}
