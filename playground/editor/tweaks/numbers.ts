import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { isLua } from '../syntax';

/** A decimal literal, along with the `-` or `+` that acts as its sign. */
export interface NumberLiteral {
  from: number;
  to: number;
  /** Its text after this many steps of its last digit. */
  spell(steps: number): string;
}

const DECIMAL = /^-?(?=\.?\d)(\d{0,9})(\.\d{0,6})?$/;
/** What comes before a sign that has nothing to its left to add to. */
const NO_OPERAND =
  /(^|[([{,=:?;*%<>&|^~]|(?<!\*)\/|(?<!\+)\+|(?<!-)-|(?<![\w$.])(return|case|default))\s*$/;

export const isDecimal = (kind: string, text: string): boolean =>
  /^number$/i.test(kind) && DECIMAL.test(text);

export function numberAt(state: EditorState, at: number): NumberLiteral | undefined {
  const node = ([-1, 1] as const)
    .map((side) => syntaxTree(state).resolveInner(at, side))
    .find(({ name, from, to }) => isDecimal(name, state.sliceDoc(from, to)));
  if (!node) return undefined;
  const { to } = node;
  const [, whole, fraction = ''] = DECIMAL.exec(state.sliceDoc(node.from, to))!;
  const start = to - whole.length - fraction.length;
  const lead = state.sliceDoc(Math.max(0, start - 200), start);
  const decimals = Math.max(0, fraction.length - 1);

  // In `a - 2 ** b` the minus is not the 2's, and in `'a' + 2` the plus is no sign at all.
  const tighter = isLua(state) ? /^\s*\^/ : /^\s*(\*\*|\.)/;
  const bindsTighter = tighter.test(state.sliceDoc(to, to + 20));
  const hasNoSign = bindsTighter || /['"`]\s*\+ *$/.test(lead);
  const [prefix = '', sign = '', gap = ''] = (!hasNoSign && /([+-])( *)$/.exec(lead)) || [];
  const before = lead.slice(0, lead.length - prefix.length);
  const isUnary = syntaxTree(state)
    .resolveInner(start - prefix.length, 1)
    .matchContext(['UnaryExpression']);
  const isOperator = sign !== '' && !isUnary && !NO_OPERAND.test(before);
  const units = Number(whole + fraction.slice(1)) * (sign === '-' ? -1 : 1);

  const spell = (steps: number): string => {
    const value = units + steps;
    const digits =
      (Math.abs(value) / 10 ** decimals).toFixed(decimals) + (fraction === '.' ? '.' : '');
    if (isOperator) return (value === 0 ? sign : value < 0 ? '-' : '+') + gap + digits;
    if (value < 0 && bindsTighter) return `(-${digits})`;
    const text = value < 0 ? `-${digits}` : digits;
    const wouldJoin = value < 0 ? before.endsWith('-') : /\w$/.test(before);
    return wouldJoin ? ` ${text}` : text;
  };
  return { from: start - prefix.length, to, spell };
}
