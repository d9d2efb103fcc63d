import { HALF, heading, LEFT, RIGHT } from '../kit';
import type { Convoy } from './convoy';
import { drawRoad, scene, within } from './scene';

const TOP = LEFT.y - HALF.height / 2;
/** The nearest that a head comes to the edge of the view, however far its followers stray. */
const MARGIN = 14;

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

  look({ head, middle }: Convoy, paint: () => void): void {
    const { centerX, centerY, width, height } = this.area;
    const { zoom } = this.view;
    const [reachX, reachY] = [width, height].map((size) => (size / 2 - MARGIN) / zoom);
    const at = {
      x: clamp(middle.x, head.x - reachX, head.x + reachX),
      y: clamp(middle.y, head.y - reachY, head.y + reachY),
    };
    heading(scene, this.title, centerX, 17, this.shade);
    within(this.area, () => {
      scene.push(centerX - at.x * zoom, centerY - at.y * zoom, 0, zoom);
      drawRoad();
      paint();
      scene.pop();
    });
  }
}
