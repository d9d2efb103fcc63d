const orbits = an.layer('orbits');
const game = an.layer('game');
const TINTS = [colors.blue, colors.red, colors.green, colors.purple];

class Orbiter extends GameObject<{ orbit: number; size: number; tint: Color }> {
  phase = an.random.angle();

  update(dt: number): void {
    const { orbit, size, tint } = this.props;
    // Positions are never relative. A parent runs first, so its own is fresh.
    const { x, y } = this.parent ?? this;
    this.phase += dt * (30 / (orbit + 1));
    this.x = x + Math.cos(this.phase) * orbit;
    this.y = y + Math.sin(this.phase) * orbit;
    orbits.circleLine(x, y, orbit, darken(tint, 0.3));
    game.circle(this.x, this.y, size, tint);
  }
}

const sun = an.add(new GameObject({ x: 240, y: 135 }));

function addPlanet(index: number): void {
  const tint = TINTS[index];
  const orbit = 38 + index * 26;
  const planet = sun.add(new Orbiter({ orbit, size: 6 + index, tint }));
  for (let moon = 0; moon <= index; moon++) {
    planet.add(new Orbiter({ orbit: 12 + moon * 4, size: 2, tint }));
  }
  sun.link(planet, () => an.timer.after(1, () => addPlanet(index)));
}

TINTS.forEach((_, index) => addPlanet(index));

export function update(): void {
  if (an.input.pressed('mouse:1')) an.random.choice(sun.children)?.kill();
  game.circle(sun.x, sun.y, 20, colors.yellow);
  game.text('CLICK TO KILL A PLANET', 8, 6, colors.fg);
  game.text(`${sun.all().length} ORBITERS`, 8, 18, colors.fgAlt);
}
