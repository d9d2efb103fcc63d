import type { Arena } from './arena';
import { coil, gears, forge, mortar, turret } from './buildings/designs';
import { buy, offerAt } from './buildings/offers';
import { seeker } from './enemies/breeds';
import { Gate } from './enemies/gate';
import { CENTRE, gap, plots } from './plots';
import { newGame, type Setup } from './setups';

/** The demo joins a run that is well under way, with gold to spend. */
// prettier-ignore
export const demoSetup: Setup = {
  ...newGame,
  wave: 6,
  gold: 240,
  buildings: [
    [turret, 2, 0], [forge, 6, 1], [mortar, 0, -1], [coil, -2, 0], [gears, 3, 2], [turret, -4, 1],
  ],
  level: 2,
};

/** The bearings from the core of the packs that the demo opens on. */
const FRONTS = [0.1, 0.7, 3, 3.7];

/** Plays the game while nobody else does, and calls `onEnd` soon after it has won or lost. */
export class Demo extends GameObject<{ arena: Arena; onEnd: () => void }> {
  private purchases = 0;

  constructor(props: Demo['props']) {
    super(props);
    const { arena, onEnd } = props;
    const timer = this.add(new Timer());
    timer.every([0.5, 0.9], () => this.shop());
    timer.every(0.3, () => this.feedTrain());
    timer.when(
      () => arena.outcome,
      () => timer.after(1.5, onEnd),
    );
    // Seekers are on the field from the first frame, some of them in the path of the train.
    for (let i = 0; i < 44; i++) {
      const bearing = an.random.normal(FRONTS[i % FRONTS.length], 0.2);
      const { x, y } = rotate(an.random.float(0.75, 1.2), 0, bearing);
      arena.spawn(seeker, { x: CENTRE.x + 200 * x, y: CENTRE.y + 110 * y });
    }
  }

  /** While a wave is coming in, strays enter ahead of the train, so that it is seldom idle. */
  private feedTrain(): void {
    const { arena } = this.props;
    if (!arena.all(Gate).length) return;
    const { head } = arena.train;
    const ahead = angleToPoint(CENTRE.x, CENTRE.y, head.x, head.y) + an.random.float(0.7, 1.5);
    const { x, y } = direction(ahead);
    const toEdge = Math.min(250 / Math.abs(x), 140 / Math.abs(y));
    arena.spawn(seeker, { x: CENTRE.x + toEdge * x, y: CENTRE.y + toEdge * y });
  }

  /** Buys more of what it began with, shooters near the core. Later, it upgrades as often. */
  private shop(): void {
    const { arena } = this.props;
    const { buildings } = arena.props.setup;
    const [design] = buildings[this.purchases % buildings.length];
    const upgrading = this.purchases > 4 && an.random.bool(0.5);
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
