import type { Arena } from '../arena';
import { announce } from '../interface/text';
import { CENTRE } from '../plots';
import { sounds } from '../sounds';
import { seeker } from './breeds';
import { Gate } from './gate';
import { schedule } from './schedule';
import { Seeker } from './seeker';

/** Seconds from a wave's announcement to its first pack, and from there to its last. */
const WARNING = 2.5;
const LENGTH = 17;
/** The next wave is announced when no more than this many seekers are left. */
const STRAGGLERS = 6;

/** They keep clear of the interface. */
// prettier-ignore
const ENTRANCES: Vec2[] = [
  { x: 0, y: 75 }, { x: 0, y: 140 }, { x: 0, y: 215 },
  { x: 250, y: 244 }, { x: 420, y: 244 },
  { x: 480, y: 205 }, { x: 480, y: 125 }, { x: 480, y: 45 },
  { x: 365, y: 0 },
];

/** The bearings from the core of the packs in a crowd. */
const FRONTS = [0.1, 0.7, 3, 3.7];

/** Sends each wave as the one before is being finished off. */
export class Waves extends GameObject<{ arena: Arena; first: number }> {
  /** From 1. */
  number = this.props.first;
  private readonly timer = this.add(new Timer());

  /** Multiplies the health of new seekers. */
  get toughness(): number {
    return 1 + 0.2 * (this.number - 1);
  }

  /** Multiplies their speed. */
  get urgency(): number {
    return 1 + 0.04 * (this.number - 1);
  }

  send(warning = WARNING): void {
    const { arena } = this.props;
    const { news, gates: sides, packs } = schedule[this.number - 1];
    const places = an.random.choices(ENTRANCES, sides);
    const gates = places.map((place) => this.add(new Gate({ ...place, arena })));
    packs.forEach(([breed, count], index) => {
      gates[index % sides].expect(breed, count, warning + (LENGTH * index) / (packs.length - 1));
    });
    const last = this.number === schedule.length;
    if (warning > 0) {
      announce(last ? 'LAST WAVE' : `WAVE ${this.number}`, news);
      sounds.wave();
    }
    const cleared = (): boolean =>
      !this.child(Gate) && arena.all(Seeker).length <= (last ? 0 : STRAGGLERS);
    this.timer.cooldown(1, cleared, 'next', () => this.advance(), { times: 1 });
  }

  /** Starts in the thick of a wave, with a crowd of seekers about to cross the road. */
  join(crowd: number): void {
    this.send(0);
    for (let i = 0; i < crowd; i++) {
      const bearing = an.random.normal(FRONTS[i % FRONTS.length], 0.2);
      const { x, y } = rotate(an.random.float(0.75, 1.2), 0, bearing);
      this.props.arena.spawn(seeker, { x: CENTRE.x + 200 * x, y: CENTRE.y + 110 * y });
    }
  }

  /** Calls off what is still to come, and bursts the seekers that are left, one by one. */
  rout(): void {
    this.kill(Gate);
    this.timer.every(0.03, () => this.props.arena.child(Seeker)?.pop());
  }

  private advance(): void {
    const { arena } = this.props;
    if (this.number === schedule.length) return arena.end('victory');
    arena.purse.earn(10, arena.core);
    this.number++;
    this.send();
  }
}
