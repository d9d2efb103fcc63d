import { ink } from '../kit';

const BALL_RADIUS = 4;
const PEG_RADIUS = 6;
const GRAVITY = 420;
const BOUNCE = 0.62;
const WALL = 106;
const FLOOR = 106;

const PEGS: Vec2[] = [0, 1, 2, 3, 4].flatMap((row) => {
  const count = row % 2 ? 6 : 5;
  return Array.from({ length: count }, (_, i) => ({
    x: (i - (count - 1) / 2) * 36,
    y: row * 32 - 62,
  }));
});

/** A ball that falls through the pegs. Every one starts from the same spot, at rest. */
export class Ball {
  x = 2;
  y = -106;
  readonly path: number[] = [this.x, this.y];
  private velocity: Vec2 = { x: 0, y: 0 };

  get landed(): boolean {
    return this.y >= FLOOR;
  }

  step(dt: number): void {
    if (this.landed) return;
    this.velocity.y += GRAVITY * dt;
    this.x += this.velocity.x * dt;
    this.y = Math.min(FLOOR, this.y + this.velocity.y * dt);
    if (Math.abs(this.x) > WALL) this.bounce({ x: -sign(this.x), y: 0 }, Math.abs(this.x) - WALL);
    for (const peg of PEGS) {
      const depth = BALL_RADIUS + PEG_RADIUS - distance(peg.x, peg.y, this.x, this.y);
      if (depth > 0) this.bounce(normalize(this.x - peg.x, this.y - peg.y), depth);
    }
    this.path.push(this.x, this.y);
  }

  private bounce(normal: Vec2, depth: number): void {
    const approach = Math.min(0, this.velocity.x * normal.x + this.velocity.y * normal.y);
    this.velocity.x -= (1 + BOUNCE) * approach * normal.x;
    this.velocity.y -= (1 + BOUNCE) * approach * normal.y;
    this.x += normal.x * depth;
    this.y += normal.y * depth;
  }
}

export function drawBoard(layer: Layer, centre: Vec2, balls: Ball[], shade: Color): void {
  // Only every second tick is shown, and the paths are long.
  if (an.tick % 2 === 1) return;
  layer.push(centre.x, centre.y);
  for (const { path } of balls) if (path.length > 2) layer.polyline(path, 1, withAlpha(shade, 130));
  for (const { x, y } of PEGS) layer.circle(x, y, PEG_RADIUS, lighten(ink.line, 1.5));
  for (const { x, y, landed } of balls) layer.circle(x, y, BALL_RADIUS, landed ? shade : colors.fg);
  layer.pop();
}

/** In how many different places these balls have landed, to the nearest pixel. */
export function landingSpots(balls: Ball[]): number {
  return new Set(balls.filter((ball) => ball.landed).map((ball) => Math.round(ball.x))).size;
}
