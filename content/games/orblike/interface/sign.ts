import { hud } from '../layers';
import { letter } from './lettering';

/** How near the screen's edge it may come. */
const INSET = 6;

/** A hint that stands in the world. It pops up whenever `text` gives it something to say. */
export class Sign extends GameObject<{ text: () => string | undefined; tint?: Color }> {
  private size = this.add(new Spring(0, { frequency: 4, bounce: 0.45 }));
  private said = '';

  update(): void {
    const text = this.props.text();
    this.said = text ?? this.said;
    this.size.target = text ? 1 : 0;
    if (this.size.x < 0.2 || Math.abs(this.x - an.camera.x) > an.width / 2) return;

    const { x, y } = an.camera.toScreen(this.x, this.y);
    const margin = pixelFont.textWidth(this.said) + INSET;
    const size = this.size.atRest(0.05) ? 1 : this.size.x;
    hud.push(Math.round(clamp(x, margin, an.width - margin)), Math.round(y), 0, size);
    letter(hud, this.said, { x: 0, y: -9 }, this.props.tint ?? colors.fg, { align: 'center' });
    hud.pop();
  }
}
