const sky = an.layer('sky');
const TINTS = [colors.yellow, colors.red, colors.blue, colors.green] as const;

function launch(): void {
  const tint = an.random.choice(TINTS);
  let climb = an.random.float(200, 300);
  const rocket = an.add(
    new GameObject({ x: an.random.float(40, 440), y: 270 }),
  );
  rocket.action((self, dt) => {
    climb -= 190 * dt;
    self.y -= climb * dt;
    sky.line(self.x, self.y, self.x, self.y + climb / 12, 2, colors.fg);
    if (climb > 30) return;
    for (let i = 0; i < 70; i++) spark(self, tint);
    self.kill();
  });
}

function spark({ x, y }: Vec2, tint: Color): void {
  const way = direction(an.random.angle());
  let speed = an.random.float(40, 170);
  let size = 3;
  an.add(new GameObject({ x, y }))
    .action((self, dt) => {
      speed = damping(0.9, 1, dt, speed);
      self.x += way.x * speed * dt;
      self.y += (way.y * speed + 14) * dt;
      size -= 1.8 * dt;
      if (size <= 0) self.kill();
    })
    .lateAction((self) => sky.circle(self.x, self.y, size, tint));
}

launch();
an.timer.every([0.15, 0.4], launch);
