import { heading, ink, panel } from '../kit';
import type { Convoy } from './convoy';
import { scene } from './scene';

const FLOOR = 257;
const TALLEST = 32;

/** Measures how far a push travels: the furthest that each follower has since been to one side of the trail. */
export class Ripple extends GameObject<{ train: Convoy }> {
  peaks = this.props.train.followers.map(() => 0);
  private measuring = false;

  /** Starts afresh. Until the first call, the bars stay flat. */
  start(): void {
    this.measuring = true;
    this.peaks.fill(0);
  }

  update(): void {
    if (!this.measuring) return;
    const { train } = this.props;
    train.followers.forEach(({ x, y }, index) => {
      const place = train.placeOf(index);
      // A follower always runs a little late, pushed or not, so only the sideways part counts.
      const aside = rotate(x - place.x, y - place.y, -place.heading).y;
      this.peaks[index] = Math.max(this.peaks[index], Math.abs(aside));
    });
  }

  /** A bar for each follower, along the bottom of the screen. */
  paint(shadeOf: (index: number) => Color): void {
    panel(scene, 8, 206, 464, 56);
    scene.text('PIXELS', 18, 215, ink.text, { scale: 2 });
    scene.text('ASIDE', 18, 234, ink.text, { scale: 2 });
    const scale = TALLEST / Math.max(10, ...this.peaks);
    this.peaks.forEach((peak, index) => {
      const x = 114 + index * 34;
      const height = Math.max(1, Math.round(peak * scale));
      scene.rectangle(x - 14, FLOOR - height, 28, height, shadeOf(index));
      heading(scene, peak.toFixed(0), x, FLOOR - height - 9);
    });
  }
}
