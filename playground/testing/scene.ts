/** A physics scene that uses everything that could differ between machines. */
export const SCENE = `
an.physics.collide('ball', 'ball');
an.physics.collide('ball', 'wall');
an.add(new Collider('wall', 'static', { chain: [10, 10, 470, 10, 470, 260, 240, 230, 10, 260] }));
const game = an.layer('game');

class Ball extends GameObject<{ radius: number }> {
  collider = this.add(new Collider('ball', 'dynamic', { circle: this.props.radius }, { restitution: 0.8 }));
  update() {
    const swirl = Math.atan2(this.y - 135, this.x - 240) + Math.sin(Date.now() / 700);
    let pull = 1 + Math.hypot(this.x, this.y) / 300;
    pull **= 1.7;
    this.collider.applyForce(Math.cos(swirl) * pull, Math.tanh(swirl) * pull);
    game.circle(this.x, this.y, this.props.radius * Math.exp(Math.log(1.1) * Math.tan(an.time % 1)), colors.blue);
  }
}

an.timer.every([0.1, 0.3], () => {
  an.add(new Ball({ x: 40 + Math.random() * 400, y: 30, radius: 4 + 8 * Math.random() ** 2.3 }));
});

export function update() {
  for (const { x, y } of an.physics.collisionBegin(Ball, Ball)) game.circle(x, y, 2, colors.red);
}
`;
