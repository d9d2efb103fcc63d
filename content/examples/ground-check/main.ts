an.physics.collide('hero', 'ground');
an.input.bind('left', 'key:a', 'key:left');
an.input.bind('right', 'key:d', 'key:right');
an.input.bind('jump', 'key:w', 'key:up', 'key:space');
const game = an.layer('game');

const floor = [0, 240, 150, 240, 230, 205, 310, 205, 310, 240, 480, 240];
const ledges = [
  { x: 80, y: 180 },
  { x: 200, y: 130 },
  { x: 400, y: 160 },
];
an.add(
  new Collider('ground', 'static', { chain: [0, -99, ...floor, 480, -99] }),
);
for (const { x, y } of ledges) {
  an.add(new GameObject({ x, y })).add(
    new Collider('ground', 'static', { box: [70, 8] }),
  );
}

const hero = an.add(new GameObject({ x: 30, y: 200 }));
const body = hero.add(
  new Collider(
    'hero',
    'dynamic',
    { capsule: [8, 6] },
    { fixedRotation: true, friction: 0 },
  ),
);
let playing = false;

export function update(): void {
  // A normal points away from the hero, so down for a floor and sideways for a wall.
  const grounded = body
    .getContacts('ground')
    .some(({ normalY }) => normalY > 0.7);
  const steered = an.input.axis('left', 'right');
  playing ||= steered !== 0 || an.input.pressed('jump');
  const run = playing ? steered : sign(Math.sin(an.time * 0.8));
  const jump = playing ? an.input.pressed('jump') : an.random.bool(0.02);
  body.setVelocity(run * 110, grounded && jump ? -310 : body.getVelocity().y);

  const rock = darken(colors.blue2, 0.6);
  game.polygon([...floor, 480, 270, 0, 270], rock);
  for (const { x, y } of ledges)
    game.roundedRectangle(x - 35, y - 4, 70, 8, 2, rock);
  game.capsule(
    hero.x,
    hero.y - 4,
    hero.x,
    hero.y + 4,
    6,
    grounded ? colors.green : colors.fg,
  );
  game.text(
    'Arrows to run and jump. Green is grounded',
    240,
    12,
    colors.fgAlt,
    {
      align: 'center',
    },
  );
}
