import type { Engine } from '../../../engine/core/engine';
import type { GameObject } from '../../../engine/core/game-object';
import { internal } from '../../../engine/core/internal';
import { colors } from '../../../engine/graphics/color';
import type { Matrix } from '../../../engine/graphics/frame';
import { Collider } from '../../../engine/physics/collider';
import { drawShape, drawWorld } from '../../../engine/physics/debug';
import { rig } from '../../../engine/physics/rig';
import { peek } from '../../runtime/peek';
import type { Outlines } from '../../sandbox/protocol';
import { OutlinePen } from './outline-pen';

/** In screen pixels: where the arms of the chosen object's cross start and end. */
const ARM = [3, 9];

/** What is laid over the picture: every collider if asked for, and the chosen object. */
export function outlinesOf(
  engine: Engine,
  colliders: boolean,
  chosen: GameObject | undefined,
): Outlines {
  const view = worldView(engine);
  const pen = new OutlinePen(engine.graphics.screen, view);
  if (colliders) drawWorld(engine.physics[internal], pen);
  if (chosen) mark(pen, chosen, Math.hypot(view[0], view[1]));
  return pen.outlines;
}

/**
 * Bodies belong to no layer, so this takes the camera of the layer most likely to show them: one that
 * scrolls in full, the main camera's before others, and not a small inset such as a map.
 */
export function worldView({ graphics: { screen, compositor }, camera }: Engine): Matrix {
  const scrolling = compositor.layers.filter(({ view }) => view?.scrollsInFull);
  const layer =
    scrolling.find(({ view }) => view?.camera === camera) ??
    scrolling.find((each) => each.shapeOn(screen).width * 2 >= screen.width);
  if (!layer?.view) return compositor.pushedView ?? [1, 0, 0, 1, 0, 0];
  const [a, b, c, d, tx, ty] = layer.view.matrix();
  const shown = compositor.passes.findLast(
    (pass) => pass.type === 'draw' && pass.layer === layer.index,
  );
  const { x, y } = shown?.type === 'draw' ? shown : { x: 0, y: 0 };
  return [a, b, c, d, tx + x, ty + y];
}

function mark(pen: OutlinePen, object: GameObject, zoom: number): void {
  for (const each of [object, ...object.children]) {
    const shapes = each instanceof Collider && each[rig].body ? each[rig].shapes : [];
    for (const shape of shapes) drawShape(pen, shape, colors.white);
  }
  const placed = object instanceof Collider ? object.parent : object;
  const [x, y] = [peek(placed, 'x'), peek(placed, 'y')];
  // Timers and the like never leave the corner.
  if (typeof x !== 'number' || typeof y !== 'number' || (x === 0 && y === 0)) return;
  const [near, far] = ARM.map((pixels) => pixels / zoom);
  for (const side of [-1, 1]) {
    pen.line(x + side * near, y, x + side * far, y, 1, colors.white);
    pen.line(x, y + side * near, x, y + side * far, 1, colors.white);
  }
}
