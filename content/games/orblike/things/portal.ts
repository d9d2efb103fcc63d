import { glow } from '../effects/light';
import { ring, spray } from '../effects/particles';
import { play } from '../effects/sounds';
import { Sign } from '../interface/sign';
import { floor } from '../layers';
import type { Player } from './player';

const RADIUS = 15;
const SPARKS = 12;

/** A whirl in the floor that leads to another map. */
export class Portal extends GameObject<{
  player: Player;
  label: string;
  tint: () => Color;
  onEnter: () => void;
}> {
  private size = this.add(new Spring(1, { frequency: 3 }));

  constructor(init: ObjectInit & Portal['props']) {
    super(init);
    this.add(new Sign({ x: this.x, y: this.y - 34, text: () => init.label }));
  }

  update(): void {
    const { player } = this.props;
    const gap = distance(this.x, this.y, player.x, player.y);
    this.size.target = gap < 50 ? 1.2 : 1;
    if (player.active && gap < RADIUS) this.swallow();
    if (Math.abs(this.x - an.camera.x) < an.width * 0.7) this.draw();
  }

  private swallow(): void {
    const { player, onEnter } = this.props;
    const tint = this.props.tint();
    player.leaveThrough(this);
    this.size.pull(0.5);
    ring(this, 46, tint, 0.5);
    spray(this, { count: 16, speed: 150, tint });
    play('warp', this);
    onEnter();
  }

  private draw(): void {
    const { x, y } = this;
    const tint = this.props.tint();
    const radius = RADIUS * this.size.x;
    glow(floor, this, radius * 4.4, tint, 48);
    floor.circleGradient(x, y, radius, colors.black, darken(tint, 0.45));
    floor.circleLine(x, y, radius + 1, lighten(tint, 1.2), { lineWidth: 2 });

    // The inner arcs turn faster, as water does in a drain.
    for (let depth = 1; depth <= 3; depth++) {
      const shade = darken(tint, 1.25 - 0.2 * depth);
      for (const half of [0, Math.PI]) {
        const from = half + an.time * (1 + 1.4 * depth);
        floor.arcLine(x, y, radius * (1 - 0.24 * depth), from, from + 1.7, shade, {
          lineWidth: 1.5,
        });
      }
    }
    for (let index = 0; index < SPARKS; index++) {
      const fallen = loop(an.time * 0.55 + index / SPARKS, 1);
      const at = rotate(radius * (2.5 - 1.5 * fallen * fallen), 0, index * 2.4 + 2 * fallen);
      floor.circle(x + at.x, y + at.y, 0.5 + fallen, withAlpha(lighten(tint, 1.4), 255 * fallen));
    }
  }
}
