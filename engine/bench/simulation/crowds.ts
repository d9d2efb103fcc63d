import { an, Collider, GameObject, Timer } from '../../api';
import type { Box2DModule } from '../../physics/box2d';
import { play, type Workload } from './workload';

const TICKS_PER_RUN = 60;

/** Moves in each tick, and turns round when its own timer fires. */
class Walker extends GameObject {
  speed = 30;
  turns = 0;
  timer = this.add(new Timer()).build((timer) =>
    timer.every([0.25, 0.75], () => {
      this.speed = -this.speed;
      this.turns++;
    }),
  );

  update(dt: number): void {
    this.x += this.speed * dt;
  }
}

function addWalkers(count: number): Walker[] {
  return Array.from({ length: count }, (_, i) =>
    an.add(new Walker({ x: (i % 100) * 20, y: Math.floor(i / 100) * 20 })),
  );
}

/** Half a second of so many objects with timers. Its outcome is how often those have fired. */
export function timers(box2d: Box2DModule, count: number): Workload {
  let walkers: Walker[] = [];
  const run = play(box2d, () => void (walkers = addWalkers(count)));
  return {
    run: () => run(TICKS_PER_RUN),
    outcome: () => [walkers.reduce((sum, { turns }) => sum + turns, 0)],
  };
}

/** The tick in which they are all killed, one by one. Its outcome is how many objects are left. */
export function kill(
  box2d: Box2DModule,
  count: number,
  arrange = (walkers: Walker[]): Walker[] => walkers,
): Workload {
  let doomed: Walker[] = [];
  let root: GameObject;
  const run = play(box2d, () => {
    root = an;
    an.physics.setGravity(0, 0);
    an.physics.collide('walker', 'walker');
    return {
      update() {
        if (an.tick % 3 === 1) doomed = arrange(addWalkers(count));
        if (an.tick % 3 === 0) for (const walker of doomed) walker.kill();
      },
    };
  });
  return { prepare: () => run(2), run: () => run(1), outcome: () => [root.all().length] };
}

/** The same, where each also has a tag, a collider and a link to another, and they die in a random order. */
export function killTangled(box2d: Box2DModule, count: number): Workload {
  return kill(box2d, count, (walkers) => {
    for (const walker of walkers) {
      walker.tag('walker').link(an.random.choice(walkers)!, (self) => self.turns++);
      walker.add(new Collider('walker', 'dynamic', { circle: 3 }));
    }
    return an.random.shuffle(walkers);
  });
}
