import type { TuningValue } from '../../../engine/input/events';
import { controlValue, type PanelControl } from '../../../engine/ui/panel';
import { isScript } from '../../compiler/imports';
import { isLuaProject, type Project } from '../../project/project';
import type { TextEdit } from '../differences';
import { luaEditing } from '../late-language';
import { ParsedFile, type SyntaxNode } from '../syntax';
import { partsOf, writtenOut, type Expression } from './constants';

export interface TuningEdits {
  edits: Map<string, TextEdit[]>;
  written: string[];
  /** Those whose value the code computes or shares with something else, or that it does not have. */
  unwritten: string[];
}

/** Where a control's spec is written out, in either language. */
export interface Spec {
  file: Pick<ParsedFile, 'name' | 'textOf' | 'stringOf'>;
  node: SyntaxNode;
  /** If it is a list. */
  items: SyntaxNode[] | undefined;
}

const NUMBER = /^-?(\d[\d_]*\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** The edits that make the `tune` calls start where the controls now stand. */
export function tuningEdits(
  { files, tuning }: Pick<Project, 'files' | 'tuning'>,
  controls: PanelControl[],
): TuningEdits {
  const specs = isLuaProject({ files }) ? (luaEditing()?.tuneSpecs(files) ?? []) : tuneSpecs(files);
  const result: TuningEdits = { edits: new Map(), written: [], unwritten: [] };
  for (const [name, given] of Object.entries(tuning)) {
    const control = controls.find((it) => it.name === name);
    const value = (control && controlValue(control, given)) ?? given;
    const rewrites = specs
      .filter(([key]) => key === name)
      .map(([, spec]) => spec && { file: spec.file.name, edits: rewrite(spec, value, control) });
    const isWritable = rewrites.length > 0 && rewrites.every((it) => it?.edits);
    result[isWritable ? 'written' : 'unwritten'].push(name);
    if (!isWritable) continue;
    for (const { file, edits } of rewrites as { file: string; edits: TextEdit[] }[]) {
      const others = result.edits.get(file) ?? [];
      const isNew = ({ from }: TextEdit): boolean => others.every((it) => it.from !== from);
      result.edits.set(file, [...others, ...edits.filter(isNew)]);
    }
  }
  return result;
}

function tuneSpecs(texts: Project['files']): [string, Spec | undefined][] {
  const files = Object.keys(texts)
    .filter(isScript)
    .map((name) => new ParsedFile(name, texts[name]));
  const uses = files.flatMap(usesIn);
  // To change a constant that is used elsewhere too would change more than this control.
  const isAlone = (name: string): boolean => uses.filter((it) => it === name).length <= 1;
  return files
    .flatMap((file) => specsIn(file, files))
    .map(([key, given]) => {
      const spec = writtenOut(given, files, isAlone);
      const items = spec?.node.name === 'ArrayExpression' ? partsOf(spec.node) : undefined;
      return [key, spec && { ...spec, items }];
    });
}

/** The names that a file's code reads. */
function usesIn(file: ParsedFile): string[] {
  const shorthands = file.all('Property').filter((node) => partsOf(node).length === 1);
  const names = file.all('VariableName').filter(({ parent }) => parent?.name !== 'ImportGroup');
  return [...names, ...shorthands].map((node) => file.textOf(node));
}

function specsIn(file: ParsedFile, files: ParsedFile[]): [string, Expression][] {
  return file.all('CallExpression').flatMap((call) => {
    const list = call.getChild('ArgList');
    const node = list && partsOf(list)[0];
    const isTune = file.textOf(call.firstChild) === 'tune';
    return isTune && node ? [...propertiesOf({ file, node }, files, [])] : [];
  });
}

/** `within` holds the objects that this one is being spread into. */
function propertiesOf(
  expression: Expression,
  files: ParsedFile[],
  within: Expression[],
): Map<string, Expression> {
  const object = writtenOut(expression, files);
  if (object?.node.name !== 'ObjectExpression') return new Map();
  const { file, node } = object;
  if (within.some((it) => it.file === file && it.node.from === node.from)) return new Map();
  const entries = node.getChildren('Property').flatMap((property): [string, Expression][] => {
    const parts = partsOf(property);
    const [key] = parts;
    const value = { file, node: parts.at(-1)! };
    if (key?.name === 'Spread') return [...propertiesOf(value, files, [...within, object])];
    if (key?.name === 'String') return [[file.stringOf(key), value]];
    return key?.name === 'PropertyDefinition' ? [[file.textOf(key), value]] : [];
  });
  return new Map(entries);
}

function rewrite(
  { file, node, items }: Spec,
  value: TuningValue,
  control: PanelControl | undefined,
): TextEdit[] | undefined {
  const replace = ({ from, to }: SyntaxNode, insert: string): TextEdit => ({
    from,
    to,
    insert,
  });
  if (typeof value === 'boolean') {
    return node.name === 'BooleanLiteral' ? [replace(node, String(value))] : undefined;
  }
  if (!items) return undefined;
  if (typeof value === 'string') {
    // A choice starts on its first item, so the chosen one moves to the front.
    const chosen = items.findIndex((it) => it.name === 'String' && file.stringOf(it) === value);
    const moved = items.slice(0, chosen + 1);
    if (chosen < 0 || moved.some(({ name }) => name === 'Spread')) return undefined;
    return moved.map((item, place) => replace(item, file.textOf(moved.at(place - 1))));
  }
  if (!NUMBER.test(file.textOf(items[0]))) return undefined;
  const edits = [replace(items[0], String(value))];
  // A slider's step is worked out from its numbers, and a whole value could make that coarser.
  if (items.length === 3 && control?.kind === 'slider' && control.step < 1) {
    const { min, max, step } = control;
    const { to } = items[2];
    if ([value, min, max].every(Number.isInteger) && max - min >= 10)
      edits.push({ from: to, to, insert: `, ${step}` });
  }
  return edits;
}
