import type { SyntaxNode } from '@lezer/common';
import { localNamed } from '../../language/lua/scopes';
import { argumentsOf, LuaFile, partsOf, sidesOf, type Expression } from '../../language/lua/tree';
import type { Project } from '../../project/project';
import type { Spec } from '../tweaks/write-tuning';

/** What the `tune` calls of a Lua project say of each control. */
export function tuneSpecs(texts: Project['files']): [string, Spec | undefined][] {
  const files = Object.keys(texts)
    .filter((name) => name.endsWith('.lua'))
    .map((name) => new LuaFile(name, texts[name]));
  return files.flatMap((file) =>
    file.all('CallExpression').flatMap((call) => {
      const [node] = argumentsOf(call);
      const table = file.textOf(call.firstChild) === 'tune' && node && writtenOut({ file, node });
      return table && table.node.name === 'Table' ? fieldsOf(table) : [];
    }),
  );
}

function fieldsOf({ file, node: table }: Expression): [string, Spec | undefined][] {
  return table.getChildren('Field').flatMap((field): [string, Spec | undefined][] => {
    const key = file.keyOf(field);
    if (key === undefined) return [];
    const node = writtenOut({ file, node: partsOf(field).at(-1)! }, true)?.node;
    const unkeyed = node?.getChildren('Field').filter((it) => !it.getChild('Equals'));
    const items = unkeyed?.map((it) => it.firstChild ?? it);
    return [[key, node && { file, node, items: node.name === 'Table' ? items : undefined }]];
  });
}

/**
 * Follows brackets, and locals that are never set again, to where a value is written out.
 * One that is read elsewhere too does not count as `alone`, since to change it would change more.
 */
function writtenOut({ file, node }: Expression, alone = false): Expression | undefined {
  if (node.name === 'ParenthesizedExpression') {
    const [inner] = partsOf(node);
    return inner && writtenOut({ file, node: inner }, alone);
  }
  if (node.name !== 'VariableName') return { file, node };
  const local = localNamed(file, node);
  if (!local?.value) return undefined;
  const isIt = (other: SyntaxNode): boolean => localNamed(file, other) === local;
  const isSet = file.all('Assignment').some((it) => sidesOf(it)[0].some(isIt));
  const isShared = alone && file.all('VariableName').filter(isIt).length > 1;
  return isSet || isShared ? undefined : writtenOut({ file, node: local.value }, alone);
}
