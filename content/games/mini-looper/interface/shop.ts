import { Actor } from '../actor';
import type { Arena } from '../arena';
import { type Design, designs, drawDesign } from '../buildings/designs';
import { priceOf } from '../buildings/offers';
import { hud } from '../layers';
import { sounds } from '../sounds';
import { hovered, step } from './controls';

export const SHELF = new Rect(0, 238, 480, 32);
/** They reach well above the shelf, to be easier for a thumb. */
const SLOTS = new Rect(56, 220, 390, 50).columns(designs.length);
export const CARD = color('#2a2b32');

/** A card for each design, one of which is always chosen. */
export class Shop extends Actor<{ arena: Arena }> {
  chosen = designs[0];
  private browsingUntil = 0;
  private readonly lifts = designs.map(() => this.add(new Spring(0)));

  /** The design whose card is under the pointer. */
  get pointedAt(): Design | undefined {
    return designs.find((_, index) => hovered(SLOTS[index]));
  }

  /** Whether the player is looking at the cards, or has just chosen one. */
  get browsing(): boolean {
    return !!this.pointedAt || an.time < this.browsingUntil;
  }

  covers(point: Vec2): boolean {
    return point.y >= SLOTS[0].y;
  }

  takeInput(): void {
    const turn = step('previous', 'next');
    const { pointedAt } = this;
    if (turn) this.choose(designs[loop(designs.indexOf(this.chosen) + turn, designs.length)]);
    // On the press and not the release, so that a card can be dragged on to the field.
    if (pointedAt && an.input.pressed('mouse:1')) this.choose(pointedAt);
  }

  draw(): void {
    designs.forEach((design, index) => this.drawCard(design, SLOTS[index], this.lifts[index].x));
  }

  private choose(design: Design): void {
    this.chosen = design;
    this.browsingUntil = an.time + 2;
    this.lifts[designs.indexOf(design)].pull(4);
    sounds.choose();
  }

  private drawCard(design: Design, slot: Rect, lift: number): void {
    const { arena } = this.props;
    const price = priceOf(arena, design);
    const affordable = price <= arena.purse.gold;
    const chosen = design === this.chosen;
    const back = chosen ? mix(CARD, design.color, 0.16) : CARD;
    const width = slot.width - 2;

    hud.push(slot.x + 1, SHELF.y + 2 - Math.round(lift));
    hud.roundedRectangle(0, 0, width, 29, 4, hovered(slot) ? lighten(back, 1.3) : back);
    if (chosen) hud.roundedRectangleLine(0, 0, width, 29, 4, design.color);
    hud.text(design.name, 23, -1, affordable ? colors.fg : colors.grey, { scale: 2 });
    hud.text(price, 23, 12, affordable ? colors.yellow : colors.grey, { scale: 2 });
    hud.push(12, 14);
    drawDesign(hud, design, affordable ? design.color : darken(design.color, 0.6));
    hud.pop();
    hud.pop();
  }
}
