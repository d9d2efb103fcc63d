import { heading, ink } from '../kit';
import { drawHead, drawUnit, scene, within, type Pose } from './scene';

const ZOOM = 6;
/** Where the head is held on the screen. */
const HEAD_X = 420;

export interface Row {
  title: string;
  shade: Color;
  /** The head, and then its followers. */
  units: Pose[];
  /** Newest first. */
  trail: readonly Vec2[];
}

/** Draws a train on a straight, much enlarged, with every gap measured. */
export function magnified(top: number, { title, shade, units, trail }: Row): void {
  const [head, ...followers] = units;
  const screenX = ({ x }: Vec2): number => HEAD_X + (x - head.x) * ZOOM;
  within(new Rect(8, top, 464, 125), () => {
    scene.push(HEAD_X - head.x * ZOOM, top + 58, 0, ZOOM);
    for (const unit of followers) drawUnit(unit, darken(shade, 0.8));
    drawHead(head, ink.accent);
    scene.pop();
  });
  scene.text(title, 18, top + 4, shade, { scale: 2 });

  trail.forEach((point, index) => {
    const x = screenX(point);
    if (x < 14) return;
    if (index === 0) scene.circle(x, top + 58, 5, colors.bg);
    scene.circle(x, top + 58, index === 0 ? 4 : 1.5, colors.white);
  });

  followers.forEach((unit, index) => {
    const ahead = units[index];
    const gap = (ahead.x - unit.x).toFixed(1);
    const ruler = gap === '12.0' ? ink.faint : ink.broken;
    const [from, to] = [screenX(unit), screenX(ahead)];
    scene.rectangle(from, top + 95, to - from, 1, ruler);
    for (const x of [from, to]) scene.rectangle(x, top + 91, 1, 9, ruler);
    heading(scene, gap, (from + to) / 2, top + 110, gap === '12.0' ? ink.text : ink.broken);
  });
}
