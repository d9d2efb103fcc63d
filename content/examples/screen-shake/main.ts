const world = an.layer('world');
const hud = an.layer('hud');
const k = tune({ intensity: [1, 0, 2] });
const { shake } = an.camera;
an.camera.attach(world);

const kinds = [
  { name: 'trauma', start: () => shake.trauma(1, 1) },
  { name: 'random', start: () => shake.random(10, 0.7) },
  { name: 'push', start: () => shake.push(0, 16, { bounce: 0.8 }) },
  { name: 'sine', start: () => shake.sine(0, 12, 6, 0.9) },
  { name: 'square', start: () => shake.square(0, 10, 6, 0.9) },
].map((kind) => ({ ...kind, offsets: [0] }));
let current = -1;

function next(): void {
  current = (current + 1) % kinds.length;
  kinds[current].offsets = [];
  shake.stop();
  kinds[current].start();
}

next();
an.timer.every(1.1, 'next', next);

export function update(): void {
  shake.intensity = k.intensity;
  if (an.input.pressed('mouse:1')) an.timer.trigger('next');
  kinds[current].offsets.push(shake.getEffects().x);

  for (let i = 0; i < 20; i++) {
    const [x, y] = [240 + (i % 4) * 54, 22 + Math.floor(i / 4) * 47];
    world.roundedRectangle(x, y, 44, 37, 6, i % 3 ? colors.blue2 : colors.red);
  }
  kinds.forEach(({ name, offsets }, row) => {
    const y = 44 + row * 47;
    const tint = row === current ? colors.yellow : colors.grey;
    hud.text(name, 10, y - 6, tint);
    hud.polyline(
      offsets.flatMap((offset, i) => [60 + i, y + offset]),
      1,
      tint,
    );
  });
  hud.text('CLICK FOR THE NEXT', 10, 6, colors.fg);
}
