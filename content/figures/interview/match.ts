// The little game that the object tree makes. Each thing copes with the loss of any of its children.
import { heading, panel } from '../kit';

const game = an.layer('game');
const STAGE = new Rect(320, 8, 152, 210);
const RING = STAGE.inset(6);
const FIGHTER_RADIUS = 17;

an.physics.collide('fighter', 'fighter');
an.physics.collide('fighter', 'wall');

// The walls belong to the figure and not to the match, so they outlast it.
const walls = an.add(new GameObject());
const { x: left, y: top, right, bottom } = RING;
walls.add(
  new Collider('wall', 'static', { chain: [left, top, right, top, right, bottom, left, bottom] }),
);
walls.action(() => panel(game, STAGE.x, STAGE.y, STAGE.width, STAGE.height));

export class Match extends GameObject {
  update(): void {
    game.roundedRectangle(left, top, RING.width, RING.height, 4, darken(colors.blue2, 0.3));
    const paint = darken(colors.blue2, 0.6);
    game.roundedRectangleLine(left, top, RING.width, RING.height, 4, paint, { lineWidth: 2 });
    game.circleLine(RING.centerX, RING.centerY, 30, paint);
    heading(game, 'VS', RING.centerX, RING.centerY, paint);
  }
}

export class Fighter extends GameObject<{ face: EmojiName }> {
  x = RING.centerX + an.random.float(-35, 35);
  y = RING.centerY + an.random.float(-60, 0);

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
    const size = Math.round(reach * 0.7);
    // Where its orbit would cross a wall, it slides along it.
    const room = RING.inset(size / 2 + 2);
    this.x = clamp((this.parent?.x ?? 0) + offset.x, room.x, room.right);
    this.y = clamp((this.parent?.y ?? 0) + offset.y, room.y, room.bottom);
    game.image(emoji(face, size), this.x, this.y);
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
  timer.every(1.1, () => {
    const hopper = timer.parent;
    if (!hopper) return;
    const low = hopper.y > RING.centerY;
    if (low) hopper.child(Collider)?.setVelocity(an.random.float(-90, 90), -320);
  });
  return timer;
}
