import type { Turning } from '../../games/mini-looper/movement/head';
import { ink, label, panel } from '../kit';
import type { Runner } from './runner';
import { drawRoad, scene, within } from './scene';

/** A way to choose the turning for a speed. */
export interface Rule {
  name: string;
  shade: Color;
  turningAt: (speed: number) => Turning;
}

const CELLS = Rect.screen().inset(6).grid(2, 2, 6);
const [SLOWEST, FASTEST] = [100, 500];
const SPEEDS = Array.from({ length: 41 }, (_, index) => SLOWEST + index * 10);

/** Draws a head and its road at half size, in one of the first three quarters of the screen. */
export function drawLap(quarter: number, { name, shade }: Rule, runner: Runner): void {
  const cell = CELLS[quarter];
  within(cell, () => {
    scene.push(cell.centerX - 130, cell.centerY - 63, 0, 0.5);
    drawRoad();
    runner.trace.paint(shade, 3);
    runner.paintTarget(colors.fg, 2);
    scene.circle(runner.x, runner.y, 8, shade);
    scene.pop();
  });
  scene.text(name, cell.right - 6, cell.y + 1, shade, { align: 'right', scale: 2 });
}

/** Plots every rule in the last quarter, with the two tuned points and the present speed. */
export function drawCharts(rules: readonly Rule[], speed: number): void {
  const cell = CELLS[3];
  panel(scene, cell.x, cell.y, cell.width, cell.height);
  const [left, right] = cell.inset(14, 0).columns(2, 22);
  plot(left, 'T', 'time', 0.33);
  plot(right, 'CORNER', 'corner', 1.05);

  function plot(area: Rect, title: string, field: keyof Turning, highest: number): void {
    const [top, bottom] = [area.y + 26, area.bottom - 18];
    const xOf = (at: number): number => remap(at, SLOWEST, FASTEST, area.x, area.right);
    const pointOf = ({ turningAt }: Rule, at: number): Vec2 => ({
      x: xOf(at),
      y: remap(turningAt(at)[field], 0, highest, bottom, top),
    });
    scene.text(title, area.x, area.y + 1, ink.text, { scale: 2 });
    scene.rectangle(area.x, bottom, area.width, 1, ink.line);
    scene.rectangle(Math.round(xOf(speed)), top, 1, bottom - top, ink.faint);
    for (const mark of [100, 200, 500]) label(scene, `${mark}`, xOf(mark), bottom + 8);

    for (const rule of rules) {
      const line = SPEEDS.map((at) => pointOf(rule, at));
      const now = pointOf(rule, speed);
      scene.polyline(line, 1.5, rule.shade);
      scene.circle(now.x, now.y, 2.5, rule.shade);
    }
    for (const tuned of [100, 200]) {
      const { x, y } = pointOf(rules[rules.length - 1], tuned);
      scene.circleLine(x, y, 4, colors.white);
    }
  }
}
