import { Piece } from '../actor';
import type { Arena } from '../arena';
import { drawDesign } from '../buildings/designs';
import { buy, type Offer, offerAt } from '../buildings/offers';
import { effects, floor } from '../layers';
import { CELL, cell, cellAt, gap } from '../plots';
import { sounds } from '../sounds';
import { click, step } from './controls';
import type { Shop } from './shop';
import { Announcement, ANNOUNCEMENT_BOTTOM, plate, smallPrint } from './text';

const [FIRST, LAST] = [cell(-8, -4), cell(8, 4)];
/** Seconds for which the cursor stays after a finger has lifted. After a key it stays twice as long. */
const LINGER = 2.5;
const ACTIONS = ['left', 'right', 'up', 'down', 'previous', 'next', 'confirm'];

/** The cell that the player is pointing at, by any device, and what can be bought there. */
export class Cursor extends Piece<{ arena: Arena; shop: Shop }> {
  private visibleUntil = 0;
  private adviceUntil = 0;
  private refusedUntil = 0;
  /** The cell of the last tap, if that only asked the price. */
  private asked?: Vec2;

  get visible(): boolean {
    return an.time < this.visibleUntil;
  }

  /** What the thing pointed at does, for as long as that is of interest. */
  get advice(): string | undefined {
    if (an.time >= this.adviceUntil) return undefined;
    const { pointedAt, chosen } = this.props.shop;
    return (this.visible ? this.offer : (pointedAt ?? chosen)).does;
  }

  private get offer(): Offer {
    const { x, y } = this;
    return offerAt(this.props.arena, this.props.shop.chosen, { x, y });
  }

  takeInput(): void {
    const { lastDevice, hasPointer, pointer } = an.input;
    if (lastDevice === 'keyboard' || lastDevice === 'gamepad') return this.followKeys();
    if (!hasPointer) return;

    const linger = an.time + (lastDevice === 'touch' ? LINGER : 0.05);
    this.adviceUntil = linger;
    this.visibleUntil = this.props.shop.covers(pointer) ? 0 : linger;
    if (this.visibleUntil === 0) return;
    const { x, y } = cellAt(pointer);
    this.x = x;
    this.y = y;
    if (!click()) return;
    if (lastDevice === 'touch') this.tap();
    else this.purchase();
  }

  hide(): void {
    this.visibleUntil = this.adviceUntil = 0;
  }

  draw(): void {
    if (this.visible) this.drawOffer(this.offer);
  }

  private followKeys(): void {
    const unused = this.props.arena.buildings.length === 0;
    if (unused || ACTIONS.some((action) => an.input.down(action))) {
      this.visibleUntil = this.adviceUntil = an.time + 2 * LINGER;
    }
    this.x = clamp(this.x + CELL * step('left', 'right'), FIRST.x, LAST.x);
    this.y = clamp(this.y + CELL * step('up', 'down'), FIRST.y, LAST.y);
    if (an.input.pressed('confirm')) this.purchase();
  }

  /** A finger cannot hover, so its first tap on something already built only shows the price. */
  private tap(): void {
    const again = this.asked && gap(this.asked, this) === 0;
    this.asked = undefined;
    if (!this.offer.ghost && !again) this.asked = { x: this.x, y: this.y };
    else if (this.purchase()) this.hide();
  }

  private purchase(): boolean {
    const { offer } = this;
    this.scale.pull(0.3);
    if (offer.refusal) {
      this.refusedUntil = an.time + 0.9;
      sounds.refuse();
    } else buy(this.props.arena, offer);
    return !offer.refusal;
  }

  private drawOffer({ title, price, range, ghost, refusal }: Offer): void {
    const { x, y } = this;
    const fill = refusal ? colors.red : colors.fg;
    floor.circle(x, y, range, withAlpha(fill, 12));
    floor.circleLine(x, y, range, withAlpha(fill, 80));
    effects.push(x, y, 0, this.scale.x);
    if (ghost) drawDesign(effects, ghost, withAlpha(refusal ? colors.grey : ghost.color, 150));
    effects.roundedRectangleLine(-12, -12, 24, 24, 5, fill);
    effects.pop();

    const protest = Math.max(0, this.refusedUntil - an.time);
    const scale = refusal && protest > 0 ? 2 : smallPrint();
    const wobble = 4 * protest * protest * Math.sin(an.time * 50);
    const text = `${this.asked ? 'Tap again: ' : ''}${title} ${price}`;
    // Near the top it goes below the cursor, to keep off the health bar and any announcement.
    const ceiling = an.child(Announcement) ? ANNOUNCEMENT_BOTTOM : 26;
    const above = y - 16 - 9 * scale;
    const top = above < ceiling ? Math.max(y + 15, ceiling) : above;
    plate(refusal ?? text, x + wobble, top, refusal ? colors.red : colors.yellow, scale);
  }
}
