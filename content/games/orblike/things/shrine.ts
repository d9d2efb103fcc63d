import { glow, shadow } from '../effects/light';
import { ring, spray } from '../effects/particles';
import { play } from '../effects/sounds';
import { floor, game } from '../layers';
import { drawOrb } from './orb';

export const SOCKETS = 8;
const RADIUS = 44;
const CARVING = withAlpha(colors.fg, 26);
/** Once the ring is full, each new orb takes a socket again in the next colour. */
const TINTS = [colors.orange, colors.blue, colors.green, colors.purple];

/** A ring of sockets that holds the orbs brought home. The newest flies to its place. */
export class Shrine extends GameObject<{ orbs: number }> {
  flight = 0;
  private timer = this.add(new Timer());
  private sockets = geometry.transform(geometry.regularPolygon(SOCKETS, RADIUS), {
    x: this.x,
    y: this.y,
    rotation: -Math.PI / 2 + Math.PI / SOCKETS,
  });

  constructor(init: ObjectInit & Shrine['props']) {
    super(init);
    if (init.orbs === 0) return;
    this.timer.tween(1.2, this, { flight: 1 }, { ease: ease.backIn, after: () => this.settle() });
  }

  update(): void {
    const { x, y, sockets } = this;
    const settled = this.props.orbs - (this.flight < 1 ? 1 : 0);
    const fire = withAlpha(colors.yellow, 170 + 50 * Math.sin(2 * an.time));
    const full = settled >= SOCKETS;
    if (full) glow(floor, this, 130, colors.yellow, 40);
    floor.circleLine(x, y, RADIUS + 12, full ? fire : CARVING, { lineWidth: 2 });
    floor.circleLine(x, y, 17, CARVING);
    // Each orb lights one line of the star.
    sockets.forEach((socket, index) => {
      const across = sockets[(index + 3) % SOCKETS];
      floor.line(socket.x, socket.y, across.x, across.y, 1, index < settled ? fire : CARVING);
    });
    for (const socket of sockets) {
      floor.circle(socket.x, socket.y, 6, darken(colors.bg, 0.8));
      floor.circleLine(socket.x, socket.y, 7, withAlpha(colors.fg, 70));
    }
    const { orbs } = this.props;
    for (let orb = Math.max(0, orbs - SOCKETS); orb < orbs; orb++) this.drawKept(orb);
  }

  private drawKept(orb: number): void {
    const socket = this.sockets[orb % SOCKETS];
    const flown = orb === this.props.orbs - 1 ? this.flight : 1;
    const [x, y] = [lerp(flown, this.x, socket.x), lerp(flown, this.y - 12, socket.y)];
    const at = { x, y: y - 3 + 1.5 * Math.sin(2.5 * an.time + orb) };
    const tint = TINTS[Math.floor(orb / SOCKETS) % TINTS.length];
    glow(floor, at, 44, tint, 34);
    shadow(x, y + 4, 8);
    glow(game, at, 13, tint, 80);
    drawOrb(game, at, 4.5, tint);
  }

  private settle(): void {
    const socket = this.sockets[(this.props.orbs - 1) % SOCKETS];
    ring(socket, 34, colors.yellow, 0.6);
    spray(socket, { count: 16, speed: 140, tint: colors.yellow });
    an.camera.shake.trauma(0.3, 0.3);
    play('enshrine', socket);
    if (this.props.orbs % SOCKETS === 0) this.celebrate();
  }

  private celebrate(): void {
    const burst = (): void => {
      const at = an.random.choice(this.sockets) ?? this;
      ring(at, 40, colors.yellow, 0.7);
      spray(at, { count: 14, speed: 220, life: 0.9, tint: an.random.choice(TINTS) });
      play('pickUp', at);
    };
    this.timer.every(0.3, burst, { times: SOCKETS });
  }
}
