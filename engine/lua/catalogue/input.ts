import type { LuaEntry, LuaSubject } from './entry';

const STATES = {
  down: 'is held',
  pressed: 'went down in this tick',
  released: 'came up in this tick',
};

/** A function for each state that a button can be in. */
function states(usage: (state: string) => string, subject: string): LuaEntry[] {
  return Object.entries(STATES).map(([state, meaning]) => ({
    usage: usage(state),
    returns: 'boolean',
    doc: `Whether ${subject} ${meaning}.`,
    ts: `Input.${state}`,
  }));
}

export const input: LuaSubject = {
  slug: 'input',
  title: 'Input',
  entries: [
    {
      usage: 'bind(action, control)',
      doc: "Adds a control to an action: `'key:a'`, `'mouse:1'`, `'button:a'` or `'axis:leftx+'`. `'mouse:2'` is the right button.",
      ts: 'Input.bind',
    },
    { usage: 'input_bind(action, control)', doc: 'Another name for `bind`.', ts: 'Input.bind' },
    {
      usage: 'unbind(action, control)',
      doc: 'Takes one control from an action.',
      ts: 'Input.unbind',
    },
    {
      usage: 'unbind_all(action)',
      doc: 'Takes every control from an action.',
      ts: 'Input.unbindAll',
    },
    {
      usage: 'input_bind_all()',
      doc: "Gives every key and button an action of its own, such as `'space'`, `'mouse_1'` and `'button_a'`.",
    },
    {
      usage: 'bind_chord(name, actions)',
      doc: 'Makes an action that is down while all of a list of actions are.',
      ts: 'Input.bindChord',
    },
    {
      usage: 'bind_sequence(name, steps)',
      doc: "Makes an action of presses in order. `{'down', 0.3, 'right'}` allows 0.3 seconds between the two, and other presses do not spoil it.",
      ts: 'Input.bindSequence',
    },
    {
      usage: 'bind_hold(name, duration, source)',
      doc: 'Makes an action that goes down once `source` has been held for `duration` seconds, and comes up with it.',
      ts: 'Input.bindHold',
    },
    ...states((state) => `input_${state}(action)`, 'a control of an action'),
    ...states((state) => `is_${state}(action)`, 'a control of an action'),
    {
      usage: 'input_repeated(action)',
      returns: 'boolean',
      doc: 'Whether a held action repeats in this tick, as a key does in a text field.',
      ts: 'Input.repeated',
    },
    {
      usage: 'input_hold_duration(name)',
      returns: 'seconds',
      doc: 'Gives how long the source of a `bind_hold` has been down.',
      ts: 'Input.holdDuration',
    },
    {
      usage: 'input_axis(negative, positive)',
      returns: 'number',
      doc: 'Gives -1 while the first action is down, 1 while the second is, and 0 for both or neither.',
      ts: 'Input.axis',
    },
    {
      usage: 'input_vector(left, right, up, down)',
      returns: 'x, y',
      doc: 'Gives the direction that four actions point in. A diagonal is no longer than 1.',
      ts: 'Input.vector',
    },
    {
      usage: 'input_any_pressed()',
      returns: 'boolean',
      doc: 'Whether anything was pressed in this tick.',
      ts: 'Input.anyPressed',
    },
    {
      usage: 'input_pressed_action()',
      returns: 'action or nil',
      doc: 'Names an action that was pressed in this tick.',
      ts: 'Input.pressedAction',
    },
    {
      usage: 'input_last_type()',
      returns: 'string',
      doc: "Names the device that was used last: `'keyboard'`, `'mouse'` or `'gamepad'`.",
      ts: 'Input.lastDevice',
    },
    {
      usage: 'input_capture_start()',
      doc: 'Starts to listen for a control, so that a player can choose their own.',
      ts: 'Input.capture',
    },
    {
      usage: 'input_capture_get()',
      returns: 'control or nil',
      doc: 'Gives the control that was pressed since `input_capture_start`, in the form that `bind` takes.',
    },
    {
      usage: 'input_capture_stop()',
      doc: 'Stops listening for a control.',
      ts: 'Input.cancelCapture',
    },
    {
      usage: 'input_deadzone(size=0.2)',
      doc: 'Sets how far a stick must move to count, from 0 to 1.',
      ts: 'Input.deadZone',
    },
    ...states((state) => `key_is_${state}(key)`, "a key, such as `'space'`,"),
    ...states((state) => `mouse_is_${state}(button)`, 'the mouse button with this number'),
    {
      usage: 'mouse_position()',
      returns: 'x, y',
      doc: "Gives the pointer's place on the screen, in game pixels.",
      ts: 'Input.pointer',
    },
    {
      usage: 'mouse_delta()',
      returns: 'dx, dy',
      doc: 'Gives how far the pointer has just moved.',
      ts: 'Input.pointerDelta',
    },
    {
      usage: 'mouse_wheel()',
      returns: '0, dy',
      doc: 'Gives 0, and how far the wheel has just turned away from the player.',
      ts: 'Input.wheel',
    },
    {
      usage: 'mouse_set_visible(visible)',
      doc: 'Shows or hides the cursor over the game.',
      ts: 'Input.cursor',
    },
    {
      usage: 'mouse_set_grabbed(grabbed)',
      doc: 'Accepted so that a desktop game runs unchanged. The pointer stays free.',
    },
    {
      usage: 'gamepad_is_connected()',
      returns: 'boolean',
      doc: 'Whether there is a gamepad.',
      ts: 'GamepadState.connected',
    },
    {
      usage: 'gamepad_get_axis(axis)',
      returns: 'number',
      doc: "Reads a stick or a trigger of the first gamepad, such as `'leftx'`. It is 0 within the dead zone.",
      ts: 'GamepadState.rawAxis',
    },
  ],
};
