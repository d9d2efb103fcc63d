an.physics.collide('thing', 'thing');
an.physics.collide('thing', 'wall');
const game = an.layer('game');

const bowl = [20, 60, 50, 220, 160, 250, 320, 250, 430, 220, 460, 60];
an.add(new Collider('wall', 'static', { chain: bowl, loop: false }));

const paddle = an.add(new GameObject({ x: 240, y: 160 }));
paddle
  .add(new Collider('wall', 'kinematic', { box: [150, 8] }))
  .setAngularVelocity(1.2);

an.timer.every(0.06, () => {
  const x = an.random.float(60, 420);
  const thing = an.add(new GameObject({ x, y: -20 }));
  const shape = an.random.choice<ColliderShape>([
    { circle: 11 },
    { box: [26, 16] },
    { capsule: [16, 7] },
    { polygon: [-14, -12, 0, -3, 14, -12, 0, 14] },
  ]);
  thing.add(new Collider('thing', 'dynamic', shape, { angle: x }));
  thing.add(new Timer()).after(4, () => thing.kill());
});

export function update(): void {
  an.physics.drawDebug(game);
}
