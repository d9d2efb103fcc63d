const k = tune({
  jump: [340, 250, 450, 1],
  gravity: [600, 400, 900, 5],
});
const RUN = 110;
const START = { x: 30, y: 192 };
const FLAG = { x: 410, y: 180 };
const cliffs = [new Rect(0, 200, 170, 200), new Rect(290, 180, 190, 220)];

an.physics.collide('hero', 'rock');
an.input.bind('jump', 'key:space', 'key:up', 'mouse:1');
const game = an.layer('game');

for (const { centerX: x, centerY: y, width, height } of cliffs) {
  const rock = new Collider('rock', 'static', { box: [width, height] });
  an.add(new GameObject({ x, y })).add(rock);
}

const hero = an.add(new GameObject(START));
const SLICK = { fixedRotation: true, friction: 0 };
const body = hero.add(
  new Collider('hero', 'dynamic', { box: [16, 16] }, SLICK),
);

// The path is drawn from the recording, so it shows the future too.
trace(hero, { seconds: 4 });

an.timer.every(4, () => {
  hero.set(START);
  body.setVelocity(0, 0);
});

export function update(): void {
  an.physics.setGravity(0, k.gravity);
  const grounded = body.getContacts('rock').some((it) => it.normalY > 0.7);
  const jumps = grounded && an.input.pressed('jump');
  const arrived = hero.x > FLAG.x;
  body.setVelocity(arrived ? 0 : RUN, jumps ? -k.jump : body.getVelocity().y);

  for (const { x, y, width, height } of cliffs) {
    game.rectangle(x, y, width, height, darken(colors.blue2, 0.6));
  }
  game.image(emoji('flag', 32), FLAG.x + 20, FLAG.y - 15);
  game.roundedRectangle(hero.x - 8, hero.y - 8, 16, 16, 3, colors.fg);

  if (arrived) say('Made it', colors.green);
  else if (hero.y > START.y + 8) say('Missed', colors.red);
  else say('Space or a tap jumps', colors.fgAlt);
}

function say(words: string, shade: Color): void {
  game.text(words, 12, 8, shade, { scale: 2 });
}
