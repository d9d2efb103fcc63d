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

/**
 * A key, named after what stands at its place on a US keyboard: a letter, a digit, a mark such as
 * `-` or `/`, `f1` to `f12`, `kp0` to `kp9`, `left`, `right`, `up`, `down`, `space`, `enter`, `tab`,
 * `backspace`, `delete`, `insert`, `home`, `end`, `pageup`, `pagedown`, `escape`, `lshift`, `rshift`,
 * `lctrl`, `rctrl`, `lalt` or `ralt`.
 */
export type KeyName =
  | Characters<typeof LETTERS>
  | Digit
  | `kp${Digit}`
  | `f${Exclude<Digit, '0'> | 10 | 11 | 12}`
  | (typeof namedKeys)[keyof typeof namedKeys];

/**
 * A gamepad's button, named after what stands at its place on an Xbox pad: `a` is the lowest of the
 * four under the right thumb. `leftstick` and `rightstick` are the sticks pushed in.
 */
export type ButtonName =
  | 'a'
  | 'b'
  | 'x'
  | 'y'
  | 'leftshoulder'
  | 'rightshoulder'
  | 'back'
  | 'start'
  | 'leftstick'
  | 'rightstick'
  | 'dpup'
  | 'dpdown'
  | 'dpleft'
  | 'dpright'
  | 'guide';

/** A gamepad's axis. Sticks go from -1 to 1, with right and down positive, and triggers from 0 to 1. */
export type AxisName = 'leftx' | 'lefty' | 'rightx' | 'righty' | 'lefttrigger' | 'righttrigger';

/** A button, one direction of a stick, or a trigger, on any gamepad. */
export type GamepadControl =
  `button:${ButtonName}` | `axis:${AxisName}+` | `axis:${Exclude<AxisName, `${string}trigger`>}-`;

/**
 * Something that can be held down, such as `'key:a'`, `'mouse:1'`, `'button:a'` or `'axis:leftx+'`.
 * Mouse button 1 is left or a touch, 2 is right and 3 is middle. A gamepad's control answers to every
 * pad, unless it ends in the index of one: `'button:a@1'`.
 */
export type Control =
  `key:${KeyName}` | `mouse:${1 | 2 | 3}` | GamepadControl | `${GamepadControl}@${number}`;

/** What the player is playing with. */
export type DeviceType = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

export const MAX_GAMEPADS = 4;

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

/** Each button's index in the Gamepad API's standard layout, where 6 and 7 are the triggers. */
export const buttonIndices: Readonly<Record<ButtonName, number>> = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftshoulder: 4,
  rightshoulder: 5,
  back: 8,
  start: 9,
  leftstick: 10,
  rightstick: 11,
  dpup: 12,
  dpdown: 13,
  dpleft: 14,
  dpright: 15,
  guide: 16,
};

export const stickAxes = ['leftx', 'lefty', 'rightx', 'righty'] as const;
export const axisNames: readonly AxisName[] = [...stickAxes, 'lefttrigger', 'righttrigger'];

export const gamepadControls = [
  ...Object.keys(buttonIndices).map((name) => `button:${name}`),
  ...axisNames.map((name) => `axis:${name}+`),
  ...stickAxes.map((name) => `axis:${name}-`),
] as readonly GamepadControl[];

export function onPad(control: GamepadControl, pad: number): Control {
  return `${control}@${pad}`;
}

const physical = new Map<string, readonly Control[]>();
for (const control of [...keyControls.values(), ...mouseControls]) physical.set(control, [control]);
for (const control of gamepadControls) {
  const onEachPad = range(MAX_GAMEPADS).map((pad) => onPad(control, pad));
  physical.set(control, onEachPad);
  for (const onOne of onEachPad) physical.set(onOne, [onOne]);
}

export function isControl(text: string): text is Control {
  return physical.has(text);
}

/** The things under the player's fingers that a control stands for: itself, or one on each pad. */
export function physicalControls(control: Control): readonly Control[] {
  return physical.get(control)!;
}

/** Splits `'button:a@1'` into `'button:a'` and 1. */
export function splitPad(control: Control): { control: Control; pad: number | undefined } {
  const [name, pad] = control.split('@');
  return { control: name as Control, pad: pad === undefined ? undefined : Number(pad) };
}

export function deviceOf(control: Control): DeviceType {
  if (control.startsWith('key:')) return 'keyboard';
  return control.startsWith('mouse:') ? 'mouse' : 'gamepad';
}
