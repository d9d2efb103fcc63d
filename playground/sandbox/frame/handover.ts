import { deviceOf } from '../../../engine/input/controls';
import { AXIS_STEPS, type InputEvent } from '../../../engine/input/events';
import type { TimedInput } from '../../replay/replay';

/** Whether the reader means to play. Passing over a game, tabbing by it or scrolling past it does not count. */
export function takesOver(event: InputEvent, claims: ReadonlySet<string>): boolean {
  if (event.type === 'push') return true;
  if (claims.size === 0) return false;
  if (event.type === 'axis') return Math.abs(event.value) > AXIS_STEPS / 2;
  if (event.type !== 'down') return event.type === 'lift';
  const isKey = deviceOf(event.control) === 'keyboard';
  return !isKey || claims.has(event.control) || claims.has('keyboard');
}

/**
 * The events that let go of all that a recording holds at its end. `present` says where the reader's
 * own devices stand, and what it speaks of is left to it.
 */
export function lettingGo(inputs: readonly TimedInput[], present: InputEvent[]): InputEvent[] {
  const held = new Map<string, InputEvent[]>();
  for (const [, events] of inputs) {
    for (const event of events) {
      const [thing, undoing] = effectOf(event) ?? [];
      if (thing && undoing) held.set(thing, undoing);
      else if (thing) held.delete(thing);
    }
  }
  for (const event of present) {
    if (['move', 'connect', 'axis'].includes(event.type)) held.delete(effectOf(event)![0]);
  }
  const events = [...held.values()].flat();
  const unplugs = ({ type }: InputEvent): number => Number(type === 'disconnect');
  return events.sort((a, b) => unplugs(a) - unplugs(b));
}

/** The thing that an event changes, and what undoes that unless it is now at rest. */
function effectOf(event: InputEvent): [thing: string, undoing?: InputEvent[]] | undefined {
  switch (event.type) {
    case 'down': {
      const up: InputEvent = { type: 'up', control: event.control };
      // A press that is taken away is no click.
      return [event.control, event.control === 'mouse:1' ? [{ type: 'blur' }, up] : [up]];
    }
    case 'up':
      return [event.control];
    case 'move':
      return ['mouse', [{ type: 'leave' }]];
    case 'leave':
      return ['mouse'];
    case 'touch':
      return [`finger ${event.finger}`, [{ type: 'cancel', finger: event.finger }]];
    case 'lift':
    case 'cancel':
      return [`finger ${event.finger}`];
    case 'connect':
      return [`pad ${event.pad}`, [{ type: 'disconnect', pad: event.pad }]];
    case 'disconnect':
      return [`pad ${event.pad}`];
    case 'axis':
      return [`${event.axis} ${event.pad}`, event.value ? [{ ...event, value: 0 }] : undefined];
  }
}
