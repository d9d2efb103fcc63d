an.physics.collide('ball', 'wheel');
an.physics.collide('ball', 'ball');
const game = an.layer('game');
const k = tune({ speed: [1.5, -6, 6], torque: [20, 0, 20] });

const frame = an.add(new Collider('wheel', 'static', { circle: 1 }));

class Wheel extends GameObject<{ way: number }> {
  collider = this.add(new Collider('wheel', 'dynamic', { box: [130, 8] }));
  crossbar = this.collider.addShape('wheel', { box: [8, 130] });
  axle = this.add(new RevoluteJoint(frame, this.collider));

  update(): void {
    this.axle.setMotor(k.speed * this.props.way, k.torque);
    game.push(this.x, this.y, this.axle.getAngle());
    game.roundedRectangle(-65, -4, 130, 8, 3, colors.orange);
    game.roundedRectangle(-4, -65, 8, 130, 3, colors.orange);
    game.circle(0, 0, 8, colors.fg);
    game.pop();
  }
}
an.add(new Wheel({ x: 95, y: 130, way: 1 }));
an.add(new Wheel({ x: 240, y: 180, way: -1 }));
an.add(new Wheel({ x: 385, y: 130, way: -1 }));

class Ball extends GameObject {
  collider = this.add(new Collider('ball', 'dynamic', { circle: 5 }));

  update(): void {
    game.circle(this.x, this.y, 5, colors.blue);
    if (this.y > an.height + 10) this.kill();
  }
}
an.timer.every(0.02, () => {
  an.add(new Ball({ x: an.random.float(50, 430), y: -10 }));
});
