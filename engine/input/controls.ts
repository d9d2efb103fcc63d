const range = (count: number, from = 0): number[] =>
  Array.from({ length: count }, (_, i) => from + i);

const namedKeys = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Space: 'space',
  Enter: 'enter',
  Backspace: 'backspace',
  Delete: 'delete',
  Insert: 'insert',
  Home: 'home',
  End: 'end',
  PageUp: 'pageup',
  PageDown: 'pagedown',
  Tab: 'tab',
  Escape: 'escape',
  ShiftLeft: 'lshift',
  ShiftRight: 'rshift',
  ControlLeft: 'lctrl',
  ControlRight: 'rctrl',
  AltLeft: 'lalt',
  AltRight: 'ralt',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Comma: ',',
  Period: '.',
  Slash: '/',
} as const;

type Characters<S> = S extends `${infer First}${infer Rest}` ? First | Characters<Rest> : never;
type Digit = Characters<'0123456789'>;

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** A key, named after what stands at its place on a US keyboard. */
export type KeyName =
  | Characters<typeof LETTERS>
  | Digit
  | `kp${Digit}`
  | `f${Exclude<Digit, '0'> | 10 | 11 | 12}`
  | (typeof namedKeys)[keyof typeof namedKeys];

/** Something that can be held down. Mouse button 1 is left or a touch, 2 is right and 3 is middle. */
export type Control = `key:${KeyName}` | `mouse:${1 | 2 | 3}`;

/** From `KeyboardEvent.code`, which goes by physical position. */
export const keyControls: ReadonlyMap<string, Control> = new Map(
  [
    ...Object.entries(namedKeys),
    ...[...LETTERS].map((letter) => [`Key${letter.toUpperCase()}`, letter]),
    ...range(10).map((digit) => [`Digit${digit}`, `${digit}`]),
    ...range(10).map((digit) => [`Numpad${digit}`, `kp${digit}`]),
    ...range(12, 1).map((number) => [`F${number}`, `f${number}`]),
  ].map(([code, name]) => [code, `key:${name}` as Control]),
);

/** In the order of the bits of `PointerEvent.buttons`. */
export const mouseControls: readonly Control[] = ['mouse:1', 'mouse:2', 'mouse:3'];

const known = new Set<string>([...keyControls.values(), ...mouseControls]);

export function isControl(text: string): text is Control {
  return known.has(text);
}
