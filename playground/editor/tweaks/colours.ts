import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import {
  color,
  colors,
  hsl,
  rgba,
  toHsl,
  toRgba,
  type Color,
} from '../../../engine/graphics/color';
import { isLua } from '../syntax';

/** A colour as a script writes it. Any alpha is left as it is. */
export interface ColourLiteral {
  from: number;
  to: number;
  /** As `#rrggbb`. */
  hex: string;
  /** Its text for another `#rrggbb`, in the same notation if that can say it. */
  spell(hex: string): string;
}

export const hexOf = (of: Color): string => `#${(of >>> 8).toString(16).padStart(6, '0')}`;
export const PALETTE = new Map(Object.entries(colors).map(([name, it]) => [name, hexOf(it)]));

const NUMBER = String.raw`\s*(-?\d*\.?\d+)`;
const CHANNELS = String.raw`\(${NUMBER},${NUMBER},${NUMBER}(?:\)|(?=\s*[,)]))`;
const COLOUR = new RegExp(
  [
    String.raw`(?<=['"\x60])#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})(?=['"\x60])`,
    String.raw`(?<![\w$.])(rgba|hsl)${CHANNELS}`,
    String.raw`(?<![\w$.])colors\.(${[...PALETTE.keys()].join('|')})(?![\w$])`,
  ].join('|'),
  'g',
);
const LUA_COLOUR = new RegExp(
  String.raw`\b(rgba|color|color_new|color_from_hsl|hsl_color)${CHANNELS}`,
  'g',
);

export function coloursIn(state: EditorState, from: number, to: number): ColourLiteral[] {
  const pattern = isLua(state) ? LUA_COLOUR : COLOUR;
  return [...state.sliceDoc(from, to).matchAll(pattern)].flatMap((match) => {
    const start = from + match.index;
    const kind = syntaxTree(state).resolveInner(start, 1).name;
    const isCode = match[0].startsWith('#') ? /String$/.test(kind) : kind === 'VariableName';
    return isCode ? { from: start, to: start + match[0].length, ...read(match) } : [];
  });
}

export function colourAt(state: EditorState, at: number): ColourLiteral | undefined {
  const line = state.doc.lineAt(at);
  return coloursIn(state, line.from, line.to).find(({ from, to }) => from <= at && at <= to);
}

function read(match: RegExpMatchArray): Pick<ColourLiteral, 'hex' | 'spell'> {
  const [text, call, first, second, third, name] = match;
  if (name) {
    const spell = (hex: string): string => {
      const known = [...PALETTE].find(([, it]) => it === hex);
      // Not `color(…)`, since many a script has a variable of that name.
      return known ? `colors.${known[0]}` : `rgba(${channels(hex)})`;
    };
    return { hex: PALETTE.get(name)!, spell };
  }
  if (call) {
    const [make, list] = call.includes('hsl') ? [hsl, hueAndRest] : [rgba, channels];
    const end = text.endsWith(')') ? ')' : '';
    return {
      hex: hexOf(make(+first, +second, +third)),
      spell: (hex) => `${call}(${list(hex)}${end}`,
    };
  }
  const alpha = text.length === 5 ? text[4].repeat(2) : text.slice(7);
  return { hex: hexOf(color(text)), spell: (hex) => hex + alpha };
}

function channels(hex: string): string {
  const { r, g, b } = toRgba(color(hex));
  return [r, g, b].join(', ');
}

function hueAndRest(hex: string): string {
  const { h, s, l } = toHsl(color(hex));
  return [Math.round(h), +s.toFixed(2), +l.toFixed(2)].join(', ');
}
