const world = an.layer('world');
const hud = an.layer('hud');
const k = tune({
  lead: [0.6, 0, 1.5],
  lerpTime: [0.5, 0, 2],
  zoom: [1, 0.4, 3],
});

const [width, height] = [1000, 600];
const bounds = { x: 0, y: 0, width, height };
const trees = geometry.poissonDisc(geometry.bounds(bounds, -20), 44);
const ship = an.add(new GameObject({ x: 500, y: 300 }));
let heading = 0;

an.camera.attach(world);
an.camera.setBounds(bounds);
an.camera.follow(ship);
an.camera.snapToTarget();

export function update(dt: number): void {
  an.camera.follow(ship, { lead: k.lead, lerpTime: k.lerpTime });
  an.camera.zoom = k.zoom;

  const tour = {
    x: 500 + Math.sin(an.time / 2) * 450,
    y: 300 + Math.sin(an.time) * 250,
  };
  const goal = an.input.down('mouse:1') ? an.camera.pointer : tour;
  const aim = angleToPoint(ship.x, ship.y, goal.x, goal.y);
  heading = lerpAngleDt(0.9, 0.5, dt, heading, aim);
  ship.x = clamp(ship.x + Math.cos(heading) * 150 * dt, 12, width - 12);
  ship.y = clamp(ship.y + Math.sin(heading) * 150 * dt, 12, height - 12);

  world.rectangleLine(0, 0, width, height, colors.red, { lineWidth: 4 });
  trees.forEach(({ x, y }, i) => {
    const radius = 6 + (i % 3) * 4;
    world.circle(x, y, radius, darken(colors.green, radius / 24));
  });
  world.push(ship.x, ship.y, heading);
  world.polygon([12, 0, -8, 8, -4, 0, -8, -8], colors.yellow);
  world.pop();
  hud.text('HOLD TO STEER', 10, 8, colors.fg);
}
