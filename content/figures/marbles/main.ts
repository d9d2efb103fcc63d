import { Scoreboard } from './scoreboard';

// How many pixels to the right of its usual place the blue marble starts.
const k = tune({ nudge: [0, 0, 0.02, 0.001] });
const game = an.layer('game');
const RADIUS = 13;
const TRAY = new Rect(8, 8, 464, 228);
const LIVELY = { restitution: 1, friction: 0 };
an.physics.setGravity(0, 0);
an.physics.collide('marble', 'marble');
an.physics.collide('marble', 'rim');

const { x: left, y: top, right, bottom } = TRAY;
const chain = [left, top, right, top, right, bottom, left, bottom];
an.add(new Collider('rim', 'static', { chain, loop: true }, LIVELY));

class Marble extends GameObject {
  shade = darken(colors.grey, 0.7);
  body = this.add(new Collider('marble', 'dynamic', { circle: RADIUS }, LIVELY)).build((body) => {
    const { x, y } = direction(an.random.angle());
    body.setVelocity(85 * x, 85 * y);
  });

  update(): void {
    game.circle(this.x, this.y, RADIUS, this.shade);
  }
}

const marbles = Array.from({ length: 24 }, (_, i) =>
  an.add(new Marble({ x: 55 + 74 * (i % 6), y: 39 + 55 * Math.floor(i / 6) })),
);
const [nudged, target] = [marbles[0], marbles[15]];
nudged.set({ x: nudged.x + k.nudge, shade: colors.blue });
target.shade = colors.yellow;
trace(target, { seconds: 3 });
const scoreboard = an.add(new Scoreboard({ layer: game }));

export function update(): void {
  game.roundedRectangle(left, top, TRAY.width, TRAY.height, 4, darken(colors.grey, 0.22));
  if (!an.input.pressed('mouse:1')) return;
  const { x, y } = an.input.pointer;
  const hit = distance(x, y, target.x, target.y) <= RADIUS;
  scoreboard.note(hit, hit ? target : { x, y });
}
