import { an } from '../../core/current';
import { internal } from '../../core/internal';
import { checkControl } from '../../input/bindings';
import {
  gamepadControls,
  keyControls,
  mouseControls,
  type AxisName,
  type Control,
} from '../../input/controls';
import { limit } from '../../math/vector';
import { Type } from '../vm/c-api';
import { results, xy, type Lua, type Native } from '../vm/lua';
import { listedName } from './names';

const SPELLINGS: Record<string, string> = { 'key:return': 'key:enter', 'key:esc': 'key:escape' };
/** What a desktop has and a page is not told of. A game may bind these, and they are never pressed. */
const ABSENT =
  /^(mouse:[45]|key:([lr]gui|capslock|numlock|scrolllock|printscreen|pause|menu|f1[3-9]|f2[0-4]|kp_\w+))$/;

function toControl(text: string): Control | undefined {
  const name = text
    .toLowerCase()
    .replace(/^key:kp_(\d)$/, 'key:kp$1')
    .replace(/trigger$/, 'trigger+');
  return ABSENT.test(name) ? undefined : checkControl('control', SPELLINGS[name] ?? name);
}

/** `warn` is told once of each action that is asked about and was never bound. */
export function bindInput(lua: Lua, warn: (text: string) => void): void {
  const { input } = an;
  const devices = input[internal];
  const known = new Set<string>();
  /** Those of `input_bind_all`. Each is kept from the page only once the game asks about it. */
  const unclaimed = new Map<string, Control>();
  let captured: Control | undefined;

  function declared(name: string): string {
    if (!known.has(name) && !devices.bindings.meansControl(name)) input.bind(name);
    known.add(name);
    if (unclaimed.has(name)) devices.kept.add(unclaimed.get(name)!);
    return name;
  }

  /** As in the original, an action that was never bound is not down. */
  function action(at: number): string {
    const name = lua.string(at);
    if (!known.has(name) && !devices.bindings.meansControl(name)) {
      warn(`${lua.running}: nothing is bound to the action '${name}'`);
    }
    return declared(name);
  }

  const named = (at: number): string => declared(lua.string(at));
  const listed = (at: number): string => declared(listedName(lua, at, 'each action'));
  const axis = (at: number): number =>
    Number(input.down(action(at + 1))) - Number(input.down(action(at)));

  function bind(): void {
    const [name, control] = [named(1), toControl(lua.string(2))];
    if (control) input.bind(name, control);
  }

  for (const state of ['down', 'pressed', 'released'] as const) {
    const ofAction: Native = () => input[state](action(1));
    const ofControl =
      (device: string): Native =>
      () => {
        const control = toControl(
          `${device}:${lua.type(1) === Type.Number ? lua.number(1) : lua.string(1)}`,
        );
        return control !== undefined && input[state](control);
      };
    lua.define({
      [`input_${state}`]: ofAction,
      [`is_${state}`]: ofAction,
      [`key_is_${state}`]: ofControl('key'),
      [`mouse_is_${state}`]: ofControl('mouse'),
    });
  }

  lua.define({
    bind,
    input_bind: bind,
    unbind() {
      const [name, control] = [named(1), toControl(lua.string(2))];
      if (control) input.unbind(name, control);
    },
    unbind_all: () => input.unbindAll(named(1)),
    bind_chord: () => input.bindChord(named(1), lua.list(2, listed)),
    bind_sequence: () =>
      input.bindSequence(
        named(1),
        lua.list(2, (at) => (lua.type(at) === Type.Number ? lua.number(at) : listed(at))),
      ),
    bind_hold: () => input.bindHold(named(1), lua.number(2), named(3)),
    input_bind_all() {
      const buttons = gamepadControls.filter((control) => control.startsWith('button:'));
      for (const control of [...keyControls.values(), ...mouseControls, ...buttons]) {
        const name = declared(control.replace('key:', '').replace(':', '_'));
        devices.bindings.setControls('bind', name, [...input.controlsOf(name), control]);
        unclaimed.set(name, control);
      }
    },
    input_repeated: () => input.repeated(action(1)),
    input_hold_duration: () => input.holdDuration(action(1)),
    input_axis: () => BigInt(axis(1)),
    input_vector: () => xy(limit(axis(1), axis(3), 1)),
    input_last_type: () => (input.lastDevice === 'touch' ? 'mouse' : input.lastDevice),
    input_pressed_action: () => input.pressedAction() ?? null,
    input_any_pressed: () => input.anyPressed(),
    input_capture_start() {
      captured = undefined;
      input.capture((control) => (captured = control));
    },
    input_capture_get: () => captured ?? null,
    input_capture_stop() {
      captured = undefined;
      input.cancelCapture();
    },
    input_deadzone: () => void (input.deadZone = lua.number(1, 0.2)),
    mouse_position: () => xy(input.pointer),
    mouse_delta: () => xy(input.pointerDelta),
    // Away from the player is positive there.
    mouse_wheel: () => results(0n, BigInt(-input.wheel)),
    mouse_set_visible: () => void (input.cursor = lua.boolean(1) ? 'default' : 'none'),
    // A page may not keep the reader's mouse.
    mouse_set_grabbed() {},
    gamepad_is_connected: () => input.gamepads.length > 0,
    gamepad_get_axis() {
      const [name, pad = input.gamepad(0)] = [lua.string(1) as AxisName, input.gamepads.at(0)];
      return pad.rawAxis(name) && pad[internal].axis(name, input.deadZone);
    },
  });
}
