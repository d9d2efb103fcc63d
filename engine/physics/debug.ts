import { colors, withAlpha, type Color } from '../graphics/color';
import type { Shape } from './shape';
import type { World } from './world';

const BY_TYPE = { static: colors.green, kinematic: colors.purple, dynamic: colors.blue };
const FILL_ALPHA = 36;

/** What the world is drawn with: a layer, or a host's own overlay. */
export interface DebugPen {
  circle(x: number, y: number, radius: number, color: Color): void;
  circleLine(x: number, y: number, radius: number, color: Color): void;
  capsule(x1: number, y1: number, x2: number, y2: number, radius: number, color: Color): void;
  capsuleLine(x1: number, y1: number, x2: number, y2: number, radius: number, color: Color): void;
  line(x1: number, y1: number, x2: number, y2: number, width: number, color: Color): void;
  polyline(points: number[], width: number, color: Color): void;
  polygon(points: number[], color: Color): void;
  polygonLine(points: number[], color: Color): void;
  push(x: number, y: number, angle: number): void;
  pop(): void;
}

/** Only reads the world, so showing it changes nothing in a run. */
export function drawWorld(world: World, layer: DebugPen): void {
  const bodies = [...world.bodies].filter(({ rig }) => !rig.collider.dead);
  for (const body of bodies) {
    const asleep = body.type === 'dynamic' && !body.native.IsAwake();
    const color = asleep ? colors.grey : BY_TYPE[body.type];
    for (const shape of body.rig.shapes) {
      drawShape(layer, shape, isSensing(world, shape) ? colors.yellow : color);
    }
  }
  for (const body of bodies) {
    for (const { x, y, b } of world.contacts.touchesOf(body)) {
      if (b.body.id > body.id) layer.circle(x, y, 1.5, colors.red);
    }
  }
  for (const { joint } of world.ties) {
    if (joint.dead) continue;
    const [a, b] = joint.getAnchors();
    const [first, second] = joint.colliders.map((collider) => collider.getPosition());
    for (const [from, to] of [
      [first, a],
      [a, b],
      [b, second ?? b],
    ]) {
      layer.line(from.x, from.y, to.x, to.y, 1, colors.orange);
    }
    for (const { x, y } of [a, b]) layer.circle(x, y, 2, colors.orange);
  }
}

/** Whether all that a shape does is sense. */
function isSensing({ tags }: World, { sensor, tagIndex }: Shape): boolean {
  const pairs = tags.pairs.filter(({ a, b }) => a === tagIndex || b === tagIndex);
  return sensor || (pairs.some(({ senses }) => senses) && !pairs.some(({ solid }) => solid));
}

export function drawShape(layer: DebugPen, shape: Shape, color: Color): void {
  const { kind, points, radius, closed } = shape.figure();
  const [x, y, endX, endY] = points;
  const fill = withAlpha(color, FILL_ALPHA);
  if (kind === 'circle') {
    layer.circle(x, y, radius, fill);
    layer.circleLine(x, y, radius, color);
    if (shape.sensor) return;
    // A spoke shows it roll.
    layer.push(x, y, shape.rig.angle);
    layer.line(0, 0, radius, 0, 1, color);
    layer.pop();
  } else if (kind === 'capsule') {
    layer.capsule(x, y, endX, endY, radius, fill);
    layer.capsuleLine(x, y, endX, endY, radius, color);
  } else {
    if (kind === 'polygon') layer.polygon(points, fill);
    if (closed) layer.polygonLine(points, color);
    else layer.polyline(points, 1, color);
  }
}
