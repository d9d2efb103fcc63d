const game = an.layer('game');
const k = tune({ seconds: [0.08, 0.01, 0.3] });

const ribbons = [colors.blue, colors.green, colors.red].map((tint) => ({
  tint,
  beads: Array.from({ length: 40 }, () => ({ x: 240, y: 135 })),
}));

function lure(index: number): Vec2 {
  if (an.input.down('mouse:1')) return an.input.pointer;
  const time = an.time + index * 2.1;
  return {
    x: 240 + Math.cos(time * 1.7) * 210,
    y: 135 + Math.sin(time * 2.6) * 110,
  };
}

export function update(dt: number): void {
  ribbons.forEach(({ tint, beads }, index) => {
    let ahead = lure(index);
    beads.forEach((bead, place) => {
      // Nine tenths of the way in k.seconds, however long or short dt is.
      bead.x = lerpDt(0.9, k.seconds, dt, bead.x, ahead.x);
      bead.y = lerpDt(0.9, k.seconds, dt, bead.y, ahead.y);
      game.circle(bead.x, bead.y, remap(place, 0, beads.length, 8, 1), tint);
      ahead = bead;
    });
  });
  game.text('HOLD TO CALL THEM', 8, 6, colors.fg);
}
