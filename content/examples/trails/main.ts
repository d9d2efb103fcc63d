const k = tune({ kept: [247, 200, 254] });
const trails = an.layer('trails', { persistent: true });

class Firefly extends GameObject<{ light: Color }> {
  heading = an.random.angle();

  update(dt: number): void {
    this.heading +=
      7 * dt * an.random.noise(this.x / 90, this.y / 90, an.time / 6);
    const way = direction(this.heading);
    this.x = loop(this.x + way.x * 90 * dt, an.width);
    this.y = loop(this.y + way.y * 90 * dt, an.height);
    trails.circle(this.x, this.y, 1.5, this.props.light);
  }
}

for (let i = 0; i < 120; i++) {
  const light = an.random.choice([colors.yellow, colors.orange, colors.blue]);
  an.add(
    new Firefly({ x: an.random.float(480), y: an.random.float(270), light }),
  );
}

export function draw(): void {
  trails.applyShader(shaders.tint(withAlpha(colors.white, k.kept)));
  trails.draw();
}
