import type { SyntaxNode } from '@lezer/common';
import { anchorOf, nameOf } from '../../../engine/lua/catalogue/entry';
import type { Description } from '../answers';
import type { ProjectDefinition } from './definitions';
import { isFunction, type Named } from './names';
import { partsOf } from './tree';

/** A value that is longer than this is not shown. */
const LONGEST_VALUE = 60;

export interface Usage {
  name: string;
  /** Only a function has them. */
  parameters?: string[];
  /** What follows: a function's results, or a variable's value. */
  rest: string;
  comment: string;
}

export function usageOf(named: Named): Usage {
  if ('entry' in named) {
    const { usage, returns, doc } = named.entry;
    const parameters = /\((.*)\)/.exec(usage)?.[1].split(/,\s*/).filter(Boolean);
    return {
      name: nameOf(named.entry),
      parameters,
      rest: returns ? ` → ${returns}` : '',
      comment: doc,
    };
  }
  const { file, node, value } = named;
  const name = file.textOf(node.name === 'PropertyName' ? node.parent : node);
  const comment = commentAbove(named);
  if (isFunction(value)) {
    const parameters = partsOf(value.getChild('ParamList')).map((it) => file.textOf(it));
    return { name, parameters, rest: '', comment };
  }
  const text = file.textOf(value);
  const isShort = text.length <= LONGEST_VALUE && !text.includes('\n');
  return { name, rest: text && ` = ${isShort ? text : '…'}`, comment };
}

export function describe(named: Named): Description {
  const { name, parameters, rest, comment } = usageOf(named);
  const lead = 'entry' in named ? '' : leadOf(named.node, named.owner, !!parameters);
  const code = [
    { text: lead, kind: 'keyword' },
    { text: name, kind: parameters ? 'functionName' : 'text' },
    { text: (parameters ? `(${parameters.join(', ')})` : '') + rest, kind: 'text' },
  ];
  const entries = 'entry' in named ? [anchorOf(named.entry)] : [];
  return { code, comment, entries };
}

function leadOf(node: SyntaxNode, owner: string | undefined, isCalled: boolean): string {
  if (node.parent?.name === 'ParamList') return '(parameter) ';
  return (owner === undefined ? 'local ' : '') + (isCalled ? 'function ' : '');
}

/** The comments that have the lines just above a definition to themselves. */
function commentAbove({ file, node }: ProjectDefinition): string {
  if (node.parent?.name === 'ParamList') return '';
  const { text, tree } = file;
  const lineStart = (at: number): number => (at > 0 ? text.lastIndexOf('\n', at - 1) + 1 : 0);
  const lines: string[] = [];
  for (let end = lineStart(node.from) - 1; end > 0;) {
    const { name, from, to } = tree.resolveInner(end, -1);
    if (!name.endsWith('Comment') || text.slice(lineStart(from), from).trim()) break;
    const marks = name === 'BlockComment' ? /^--\[=*\[|\]=*\]$/g : /^-+/;
    lines.unshift(text.slice(from, to).replace(marks, '').trim());
    end = lineStart(from) - 1;
  }
  return lines.join('\n').trim();
}
