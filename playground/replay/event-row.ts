import { axisNames, isControl, MAX_GAMEPADS, type AxisName } from '../../engine/input/controls';
import { AXIS_STEPS, type InputEvent, type TuningValue } from '../../engine/input/events';
import { ProjectError } from '../project/project';

/** An event as it is stored, such as `['move', 10, 20]`. `null` stands for a control's own value. */
export type EventRow = [type: InputEvent['type'], ...fields: (TuningValue | null)[]];

const MAX_FINGER = 255;
/** Far more than a pointer or a wheel can give. */
const FAR = 2 ** 30;

const between = (least: number, most: number) => (value: unknown) =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isText = (value: unknown): value is string => typeof value === 'string';

const CHECKS = {
  control: (value: unknown) => isText(value) && isControl(value),
  axis: (value: unknown) => axisNames.includes(value as AxisName),
  pad: between(0, MAX_GAMEPADS - 1),
  finger: between(0, MAX_FINGER),
  x: between(-FAR, FAR),
  y: between(-FAR, FAR),
  steps: between(-FAR, FAR),
  tilt: between(-AXIS_STEPS, AXIS_STEPS),
  name: isText,
  value: (value: unknown) =>
    value === null || isText(value) || typeof value === 'boolean' || Number.isFinite(value),
};
type Field = keyof typeof CHECKS;

/** Recordings that exist rely on the order within each row. */
const FIELDS: Readonly<Record<InputEvent['type'], readonly Field[]>> = {
  down: ['control'],
  up: ['control'],
  move: ['x', 'y'],
  leave: [],
  blur: [],
  wheel: ['steps'],
  touch: ['finger', 'x', 'y'],
  drag: ['finger', 'x', 'y'],
  lift: ['finger'],
  cancel: ['finger'],
  connect: ['pad'],
  disconnect: ['pad'],
  axis: ['pad', 'axis', 'tilt'],
  tune: ['name', 'value'],
  push: ['name'],
};

const keyOf = (field: Field): string => (field === 'tilt' ? 'value' : field);

export function rowOf(event: InputEvent): EventRow {
  const values = event as Record<string, TuningValue | undefined>;
  return [event.type, ...FIELDS[event.type].map((field) => values[keyOf(field)] ?? null)];
}

/** Throws a `ProjectError` that says what is wrong, unless this is an event that a run can take. */
export function eventOf(row: readonly unknown[]): InputEvent {
  const [type] = row;
  if (!isText(type) || !Object.hasOwn(FIELDS, type)) {
    throw new ProjectError(`${quoted(type)} is no kind of event`);
  }
  const fields = FIELDS[type as InputEvent['type']];
  if (row.length !== fields.length + 1) {
    throw new ProjectError(`"${type}" takes ${fields.join(', ') || 'nothing more'}`);
  }
  const event: Record<string, unknown> = { type };
  fields.forEach((field, index) => {
    const value = row[index + 1];
    if (!CHECKS[field](value)) {
      throw new ProjectError(`the ${field} of "${type}" cannot be ${quoted(value)}`);
    }
    event[keyOf(field)] = value ?? undefined;
  });
  return event as InputEvent;
}

/** As `JSON.stringify`, which would drop the sign of -0. */
export function exactJson(value: TuningValue | null): string {
  return Object.is(value, -0) ? '-0' : JSON.stringify(value);
}

function quoted(value: unknown): string {
  if (isText(value)) return JSON.stringify(value.slice(0, 40));
  return typeof value === 'object' && value !== null ? 'a list or an object' : String(value);
}
