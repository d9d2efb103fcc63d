import { heading, ink } from '../kit';
import { drawHead, drawUnit, ROAD, scene, type Pose } from './scene';
import { walkBack } from './walk-back';

const RADIUS = 46;
const ZOOM = 2;
const SPACING = 12;

/** The place so many pixels round a circular road, from its top. */
export function onRing(travelled: number): Pose {
  const turn = travelled / RADIUS;
  return { x: RADIUS * Math.sin(turn), y: -RADIUS * Math.cos(turn), heading: turn };
}

/** Followers on the circular road. One that has no place on the trail stays where it is. */
export class RingTrain {
  /** Newest first. */
  trail: Vec2[] = [onRing(0)];
  private followers = [1, 2, 3, 4, 5].map((index) => onRing(-index * SPACING));

  follow(): void {
    this.trail.splice(110);
    this.followers = this.followers.map(
      (pose, index) => walkBack(this.trail, (index + 1) * SPACING) ?? pose,
    );
  }

  paint(panel: Vec2, head: Pose, shade: Color): void {
    scene.push(panel.x, panel.y, 0, ZOOM);
    scene.circleLine(0, 0, RADIUS + 8, ROAD, { lineWidth: 16 });
    for (const pose of this.followers) drawUnit(pose, shade);
    drawHead(head, ink.accent);
    for (const { x, y } of this.trail) scene.circle(x, y, 0.55, colors.white);
    scene.pop();

    const { length } = this.trail;
    heading(scene, `${length} ${length === 1 ? 'POINT' : 'POINTS'}`, panel.x, panel.y);
  }
}
