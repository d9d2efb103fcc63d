import { waypoints } from '../../games/mini-looper/movement/waypoints';
import { ink, panel } from '../kit';

export interface Pose extends Vec2 {
  heading: number;
}

export const scene = an.layer('scene');
export const ROAD = color('#28282b');

export function drawCross({ x, y }: Vec2, shade: Color): void {
  for (const rise of [-5, 5]) scene.line(x - 5, y - rise, x + 5, y + rise, 2, shade);
}

/** Ends a figure's `draw()`, by putting what it drew on the screen. */
export function show(): void {
  scene.render();
  scene.draw();
}

export function drawRoad(): void {
  waypoints.forEach((from, index) => {
    const to = waypoints[(index + 1) % waypoints.length];
    scene.capsule(from.x, from.y, to.x, to.y, 11, ROAD);
  });
  for (const { x, y } of waypoints) scene.circle(x, y, 2, ink.faint);
}

export function drawUnit({ x, y, heading }: Pose, shade: Color): void {
  scene.push(x, y, heading);
  scene.roundedRectangle(-5.5, -5, 11, 10, 3, colors.bg);
  scene.roundedRectangle(-5, -4.5, 10, 9, 2.5, shade);
  scene.pop();
}

/** A unit with eyes, so that its facing shows. */
export function drawHead(pose: Pose, shade: Color): void {
  drawUnit(pose, shade);
  scene.push(pose.x, pose.y, pose.heading);
  for (const side of [-3, 1]) scene.rectangle(1, side, 2, 2, colors.bg);
  scene.pop();
}

/** Draws a panel, and cuts off whatever `paint` draws outside it. */
export function within({ x, y, width, height }: Bounds, paint: () => void): void {
  panel(scene, x, y, width, height);
  scene.stencilMask();
  scene.roundedRectangle(x, y, width, height, 4, colors.white);
  scene.stencilTest();
  paint();
  scene.stencilOff();
}
