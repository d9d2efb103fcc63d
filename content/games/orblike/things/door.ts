import type { Pinch } from '../corridor';
import { DOOR_COLOR, doorBounds, drawDoor } from '../door-look';
import { glow } from '../effects/light';
import { dust, ring } from '../effects/particles';
import { play } from '../effects/sounds';
import { Sign } from '../interface/sign';
import { floor } from '../layers';
import type { Orb } from './orb';

/** How near the orb must come to open it. */
const UNLOCK_DISTANCE = 62;

/** Shuts the pinch until the orb is brought to it. It draws on the floor layer, under the rock. */
export class Door extends GameObject<{ pinch: Pinch; orb: Orb }> {
  openness = 0;
  private unlocked = false;
  private collider: Collider;
  private rattle = this.add(new Spring(0, { frequency: 11, bounce: 0.75 }));
  private timer = this.add(new Timer());

  constructor(init: Door['props']) {
    const { x, y } = init.pinch;
    super({ ...init, x, y });
    const { width, height } = doorBounds(init.pinch, 0);
    this.collider = this.add(new Collider('door', 'static', { box: [width, height] }));
    const text = (): string | undefined => (this.refusing ? 'Locked.\nBring the orb' : undefined);
    this.add(new Sign({ x: x + 14, y: y + 38, text, tint: colors.yellow }));
  }

  private get refusing(): boolean {
    if (this.props.orb.held) return false;
    const leanedOn = this.collider.getContacts('player').length > 0;
    return leanedOn || this.timer.getTimeLeft('refuse') !== undefined;
  }

  update(): void {
    const { pinch, orb } = this.props;
    if (!this.unlocked) {
      if (orb.held && distance(orb.x, orb.y, this.x, this.y) < UNLOCK_DISTANCE) this.unlock();
      else if (an.physics.collisionBegin('player', 'door').length > 0) this.refuse();
    }
    // The collider follows its parent, so what blocks the way is always what is seen.
    const slab = doorBounds(pinch, this.openness);
    this.y = slab.y + slab.height / 2;

    if (this.refusing || (orb.held && this.openness < 0.2)) this.drawThread();
    floor.push(Math.round(this.rattle.x), 0);
    floor.rectangle(slab.x + slab.width, slab.y, 3, slab.height, withAlpha(colors.black, 70));
    drawDoor(floor, pinch, this.openness);
    this.drawKeyhole();
    floor.pop();
  }

  private refuse(): void {
    this.rattle.pull(2.5);
    this.timer.after(3, 'refuse', () => this.props.orb.held || this.props.orb.beckon());
    this.props.orb.beckon();
    this.shedDust(3);
    an.camera.shake.push(0, 3);
    play('locked', this);
  }

  private unlock(): void {
    this.unlocked = true;
    this.rattle.pull(2);
    ring(this, 26, colors.yellow, 0.5);
    play('unlock', this);
    play('slide', this);
    an.camera.shake.random(1.5, 0.7, { frequency: 30 });
    this.timer.every(0.05, () => this.shedDust(1), { times: 12 });
    const after = (): void => {
      this.collider.kill();
      this.shedDust(5);
      an.camera.shake.push(-Math.PI / 2, 3);
    };
    this.timer.tween(0.6, this, { openness: 1 }, { ease: ease.sineIn, after });
  }

  /** From the two slots in the rock. */
  private shedDust(count: number): void {
    const { x, y, gap } = this.props.pinch;
    for (const side of [-1, 1]) dust({ x, y: y + (side * gap) / 2 }, count, 55);
  }

  /** Sparks that run from the orb to the door, to say that the one belongs in the other. */
  private drawThread(): void {
    const { orb, pinch } = this.props;
    const span = distance(orb.x, orb.y, pinch.x, pinch.y);
    for (let along = loop(30 * an.time, 9); along < span; along += 9) {
      const [x, y] = [lerp(along / span, orb.x, pinch.x), lerp(along / span, orb.y, pinch.y)];
      floor.rectangle(Math.round(x) - 1, Math.round(y) - 1, 2, 2, withAlpha(colors.orange, 150));
    }
  }

  private drawKeyhole(): void {
    const lit = this.props.orb.held ? 1 : 0.4 + 0.25 * Math.sin(3 * an.time);
    glow(floor, this, 24, colors.orange, 50 * lit * (1 - this.openness));
    floor.circle(this.x, this.y, 4, darken(DOOR_COLOR, 0.35));
    floor.circle(this.x, this.y, 2.4, mix(DOOR_COLOR, colors.yellow, lit));
  }
}
