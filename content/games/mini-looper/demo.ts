import type { Arena } from './arena';
import { coil, gears, forge, mortar, turret } from './buildings/designs';
import { buy, offerAt } from './buildings/offers';
import { seeker } from './enemies/breeds';
import { CENTRE, gap, plots } from './plots';
import { newGame, type Setup } from './setups';

/** The demo joins a run that is well under way, with gold to spend. */
// prettier-ignore
export const demoSetup: Setup = {
  ...newGame,
  wave: 5,
  gold: 190,
  buildings: [[turret, 1, 0], [coil, -1, 0], [mortar, 0, -1], [forge, 6, 1], [gears, 4, 2]],
};

const WISHES = [turret, forge, mortar, coil, gears];

/** Plays the game while nobody else does, and calls `onEnd` soon after it has won or lost. */
export class Demo extends GameObject<{ arena: Arena; onEnd: () => void }> {
  private purchases = 0;

  constructor(props: Demo['props']) {
    super(props);
    const { arena, onEnd } = props;
    const timer = this.add(new Timer());
    timer.every([0.5, 0.9], () => this.shop());
    timer.when(
      () => arena.outcome,
      () => timer.after(1.5, onEnd),
    );
    // Seekers are on the field from the first frame, some of them in the path of the train.
    for (let i = 0; i < 26; i++) {
      const { x, y } = rotate(an.random.float(1, 1.3), 0, an.random.normal(i % 3 ? 0.4 : 3, 0.3));
      arena.spawn(seeker, { x: CENTRE.x + 200 * x, y: CENTRE.y + 110 * y });
    }
  }

  /** Saves for the next wish, with shooters near the core. Later, every other purchase is an upgrade. */
  private shop(): void {
    const { arena } = this.props;
    const design = WISHES[this.purchases % WISHES.length];
    const upgrading = this.purchases > 4 && this.purchases % 2 === 0;
    const cells = upgrading ? arena.buildings : plots;
    const offers = cells
      .filter((cell) => upgrading || design.boost || gap(cell, CENTRE) < 75)
      .map((cell) => offerAt(arena, design, cell))
      .filter((offer) => !offer.refusal && (upgrading || offer.ghost));
    const offer = an.random.choice(offers);
    if (offer) buy(arena, offer);
    if (offer || arena.purse.gold > 150) this.purchases++;
  }
}
