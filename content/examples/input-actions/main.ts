const { input } = an;
input.bind('left', 'key:a', 'key:left', 'axis:leftx-');
input.bind('right', 'key:d', 'key:right', 'axis:leftx+');
input.bind('up', 'key:w', 'key:up', 'axis:lefty-');
input.bind('down', 'key:s', 'key:down', 'axis:lefty+');
input.bind('boost', 'key:space', 'button:a');

const game = an.layer('game');
const ship = { x: 240, y: 135, heading: 0 };
const trail: Vec2[] = [];
const stars = Array.from({ length: 90 }, () => ({
  x: an.random.int(0, 480),
  y: an.random.int(0, 245),
}));
let demo = true;

export function update(dt: number): void {
  if (input.pressedAction()) demo = false;
  const way = demo
    ? { x: Math.cos(an.time * 1.4), y: Math.cos(an.time * 2.8) }
    : input.vector('left', 'right', 'up', 'down');
  const speed = input.down('boost') ? 320 : 170;

  ship.x = clamp(ship.x + way.x * speed * dt, 10, 470);
  ship.y = clamp(ship.y + way.y * speed * dt, 10, 260);
  if (way.x || way.y) {
    const goal = angle(way.x, way.y);
    ship.heading = lerpAngleDt(0.9, 0.1, dt, ship.heading, goal);
  }
  if (trail.push({ x: ship.x, y: ship.y }) > 200) trail.shift();
  for (const { x, y } of stars) game.circle(x, y, 1, colors.blue2);
  trail.forEach(({ x, y }, i) => {
    game.circle(x, y, i / 40, mix(colors.bg, colors.blue, i / 200));
  });
  game.push(ship.x, ship.y, ship.heading);
  game.polygon([14, 0, -9, 10, -4, 0, -9, -10], colors.yellow);
  game.pop();

  ['left', 'right', 'up', 'down', 'boost'].forEach((action, i) => {
    const y = 12 + i * 12;
    game.text(action, 12, y, colors.fgAlt);
    game.rectangle(42, y + 2, 40, 5, darken(colors.grey, 0.4));
    game.rectangle(42, y + 2, 40 * input.value(action), 5, colors.green);
  });
  game.text('WASD, arrows or a stick. Space or A boosts', 12, 252, colors.fg);
}
