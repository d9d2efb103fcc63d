import { HALF, heading, LEFT, RIGHT } from '../kit';
import { drawRoad, scene, within } from './scene';

const TOP = LEFT.y - HALF.height / 2;

/** Half of the screen, with a view of the road that follows a train. */
export class CloseUp {
  private area: Rect;

  constructor(
    side: 'left' | 'right',
    private title: string,
    private shade: Color,
    private view: { zoom: number; height?: number },
  ) {
    const { x } = side === 'left' ? LEFT : RIGHT;
    this.area = new Rect(x - HALF.width / 2, TOP, HALF.width, view.height ?? HALF.height);
  }

  look(at: Vec2, paint: () => void): void {
    const { centerX, centerY } = this.area;
    const { zoom } = this.view;
    heading(scene, this.title, centerX, 17, this.shade);
    within(this.area, () => {
      scene.push(centerX - at.x * zoom, centerY - at.y * zoom, 0, zoom);
      drawRoad();
      paint();
      scene.pop();
    });
  }
}
