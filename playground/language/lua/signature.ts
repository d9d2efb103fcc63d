import type { SyntaxNode } from '@lezer/common';
import type { Signature } from '../answers';
import { usageOf, type Usage } from './descriptions';
import { isMethod, type Named, type Names } from './names';
import { openAt, type LuaFile } from './tree';

export interface CallSite extends Usage {
  called: Named;
  parameters: string[];
  /** Which of them an offset is at. It may be past the last. */
  active: number;
}

/** The call whose arguments an offset is in, unless that is inside a callback. */
export function callAt(names: Names, file: LuaFile, at: number): CallSite | undefined {
  const token = file.tree.resolveInner(at, 1);
  const isBare = token.name === 'String' && token.parent!.from === token.from;
  // As in `sound_load 'hit.wav'`.
  if (isBare && token.matchContext(['ArgList']))
    return siteOf(names, file, token.parent!, [''], true);
  for (const { name, from, commas } of openAt(file.tree, at).open.reverse()) {
    if (/^\w/.test(name)) return undefined;
    const list = file.tree.resolveInner(from, 1).parent;
    if (name !== '(' || list?.name !== 'ArgList') continue;
    const written = [from, ...commas].map((mark, index) =>
      file.text.slice(mark + 1, commas[index] ?? at).trim(),
    );
    return siteOf(names, file, list, written, /^\s*\)/.test(file.text.slice(at, at + 200)));
  }
  return undefined;
}

function siteOf(
  names: Names,
  file: LuaFile,
  list: SyntaxNode,
  written: string[],
  isLast: boolean,
): CallSite | undefined {
  const callee = list.parent!.firstChild!;
  const called = names.calledBy(file, callee);
  if (!called) return undefined;
  const usage = usageOf(called);
  const all = [...(usage.name.includes(':') ? ['self'] : []), ...usage.parameters!];
  // A colon passes the first argument, and so does calling a class.
  const isMade =
    called.name === 'new' && isMethod(called) && file.textOf(callee.lastChild) !== 'new';
  const parameters = all.slice(Number(callee.name === 'MethodExpression' || isMade));
  return { ...usage, called, parameters, active: parameterOf(parameters, written, isLast) };
}

/** Which parameter the last of the arguments so far is for. */
function parameterOf(parameters: string[], written: string[], isLast: boolean): number {
  const optional = parameters.findIndex((it) => it.startsWith('['));
  const there = written[optional];
  const isLeftOut =
    parameters[optional] === '[name]'
      ? !!there && !/^['"]|\.\./.test(there)
      : optional === written.length - 1 && isLast;
  const index = written.length - 1 + Number(isLeftOut);
  return parameters.at(-1) === '...' ? Math.min(index, parameters.length - 1) : index;
}

export function signatureOf({ name, parameters, active, rest, comment }: CallSite): Signature {
  const [earlier, later] = [parameters.slice(0, active), parameters.slice(active + 1)];
  const gap = active > 0 && active < parameters.length ? ', ' : '';
  return {
    before: `${name}(${earlier.join(', ')}${gap}`,
    active: parameters[active] ?? '',
    after: `${later.map((it) => `, ${it}`).join('')})${rest}`,
    comment,
    form: [1, 1],
  };
}
