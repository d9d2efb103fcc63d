// The little game that the object tree makes. Each thing copes with the loss of any of its children.
import { heading, ink, panel } from '../kit';

const game = an.layer('game');
const RING = new Rect(320, 8, 152, 210);
const FIGHTER_RADIUS = 17;

an.physics.collide('fighter', 'fighter');
an.physics.collide('fighter', 'wall');

// The walls belong to the figure and not to the match, so they outlast it.
const walls = an.add(new GameObject());
const { x: left, y: top, right, bottom } = RING;
walls.add(
  new Collider('wall', 'static', { chain: [left, top, right, top, right, bottom, left, bottom] }),
);
walls.action(() => panel(game, left, top, RING.width, RING.height));

export class Match extends GameObject {
  update(): void {
    game.roundedRectangle(left, top, RING.width, RING.height, 4, darken(colors.blue2, 0.3));
    game.circleLine(RING.centerX, RING.centerY, 44, darken(colors.blue2, 0.5), { lineWidth: 2 });
    heading(game, 'VS', RING.centerX + 1, RING.centerY, darken(colors.blue2, 0.7));
  }
}

export class Fighter extends GameObject<{ face: EmojiName }> {
  x = RING.centerX + an.random.float(-40, 40);
  y = RING.centerY + an.random.float(-70, 0);

  update(): void {
    const spring = this.child(Spring);
    const bumps = an.physics.collisionBegin(Fighter, ['wall', 'fighter']);
    if (bumps.some(({ a, b }) => a === this || b === this)) spring?.pull(0.5);
    if (this.child(Collider)) game.circleLine(this.x, this.y, FIGHTER_RADIUS + 1, colors.blue);
    game.image(emoji(this.props.face, 28), this.x, this.y, { scale: spring?.x ?? 1 });
  }
}

/** Circles its parent. */
export class Satellite extends GameObject<{ face: EmojiName; reach: number; speed: number }> {
  update(): void {
    const { face, reach, speed } = this.props;
    const offset = rotate(reach, 0, an.time * speed);
    this.x = (this.parent?.x ?? 0) + offset.x;
    this.y = (this.parent?.y ?? 0) + offset.y;
    // Its orbit can reach through a wall, where it should be out of sight.
    game.stencilMask();
    game.rectangle(left, top, RING.width, RING.height, ink.panel);
    game.stencilTest();
    game.image(emoji(face, Math.round(reach * 0.7)), this.x, this.y);
    game.stencilOff();
  }
}

export function fallingBody(): Collider {
  return new Collider('fighter', 'dynamic', { circle: FIGHTER_RADIUS }, { restitution: 0.4 });
}

/** A weightless body that keeps up its speed. */
export function driftingBody(): Collider {
  const options = { restitution: 1, gravityScale: 0, friction: 0 };
  const body = new Collider('fighter', 'dynamic', { circle: FIGHTER_RADIUS }, options);
  body.setVelocity(60, -50);
  return body.action(() => {
    const { x, y } = body.getVelocity();
    const course = direction(angle(x, y));
    body.setVelocity(course.x * 90, course.y * 90);
  });
}

/** A timer that makes its parent hop, if that has a body to hop with. */
export function hopTimer(): Timer {
  const timer = new Timer();
  timer.every(0.9, () => {
    const hopper = timer.parent;
    if (!hopper) return;
    hopper
      .child(Collider)
      ?.setVelocity(an.random.float(-90, 90), hopper.y - RING.y > 120 ? -330 : 0);
  });
  return timer;
}
