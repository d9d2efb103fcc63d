import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { an, Camera, Collider, GameObject, geometry } from '../api';
import { newGame } from '../testing/game';

let run, simulation, camera, world;
function start() {
  ({ run, simulation } = newGame());
  camera = an.camera;
  world = an.layer('world');
}
beforeEach(start);

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const near = (values, digits = 6) =>
  Object.fromEntries(Object.entries(values).map(([key, n]) => [key, expect.closeTo(n, digits)]));

/** The matrix that the renderer is given for the nth layer, in the next frame. */
function nextView(layer = 0) {
  run(2 - (an.tick % 2));
  return simulation.frame().passes.find((pass) => pass.type === 'render' && pass.layer === layer)
    .view;
}

/** An object at the middle of the screen that moves right in the late phase. */
function walker(speed) {
  return an.add(new GameObject({ x: 240, y: 135 })).lateAction((self, dt) => {
    self.x += speed * dt;
  });
}

describe('the view', () => {
  test('starts centred on whatever size the screen ends up, until it is moved', () => {
    camera.attach(world);
    an.configure({ width: 321, height: 200 });
    expect([camera.x, camera.y, new Camera().x]).toEqual([160.5, 100, 160.5]);
    expect(nextView()).toEqual([1, 0, 0, 1, 0, 0]);
    camera.x += 10;
    an.configure({ width: 100, height: 100 });
    expect([camera.x, camera.y]).toEqual([170.5, 50]);
  });

  test('zooms and turns clockwise round the middle of the screen', () => {
    camera.set({ x: 1000, y: 500, zoom: 2, rotation: Math.PI / 2 });
    expect(camera.toScreen(1000, 500)).toEqual(near({ x: 240, y: 135 }));
    expect(camera.toScreen(1010, 500)).toEqual(near({ x: 240, y: 155 }));
    expect(camera.getVisibleArea()).toEqual(near({ x: 932.5, y: 380, width: 135, height: 240 }));
  });

  test('converts both ways just as the layer is drawn, with parallax and shake', () => {
    const pose = fc.record({
      x: between(-999, 999),
      y: between(-999, 999),
      zoom: between(0.1, 8),
      rotation: between(-7, 7),
    });
    fc.assert(
      fc.property(pose, between(0, 2), (values, parallax) => {
        start();
        camera.set(values).attach(world, { parallax });
        camera.shake.trauma(1);
        const [a, b, c, d, tx, ty] = nextView();
        const shown = camera.toScreen(30, 70, world);
        expect(shown).toEqual(near({ x: a * 30 + c * 70 + tx, y: b * 30 + d * 70 + ty }));
        expect(camera.toWorld(shown.x, shown.y, world)).toEqual(near({ x: 30, y: 70 }));
      }),
    );
  });

  test('parallax scales the scroll but not the shake', () => {
    camera.attach(world, { parallax: [0.5, 0] });
    camera.set({ x: 340, y: 900 });
    expect(nextView().slice(4)).toEqual([-50, 0]);
    camera.shake.square(0, 10, 1, 1e6);
    expect(nextView().slice(4)).toEqual([-60, 0]);
  });

  test('scrolls by whole pixels on a rough screen only', () => {
    camera.set({ x: 250.25 }).attach(world);
    expect(nextView()[4]).toBe(-10);
    an.configure({ filter: 'smooth' });
    expect(nextView()[4]).toBe(-10.25);
  });

  test('claims the pointer only when asked where it is', () => {
    camera.set({ x: 0, y: 0, zoom: 2 }).attach(world);
    simulation.step([{ type: 'move', x: 260, y: 125 }]);
    expect(simulation.claimedControls().has('pointer')).toBe(false);
    expect(camera.pointer).toEqual({ x: 10, y: -5 });
    expect(simulation.claimedControls().has('pointer')).toBe(true);
  });
});

describe('following', () => {
  test('covers nine tenths of the way in half a second, and keeps the last options', () => {
    camera.follow({ x: 340, y: 35 });
    run(60);
    expect(camera).toMatchObject(near({ x: 330, y: 45 }));
    camera.follow(undefined, { lerp: 0.5, lerpTime: 1 });
    run(60);
    camera.follow({ x: 430, y: 45 });
    run(120);
    expect(camera.x).toBeCloseTo(380);
  });

  test('is never a tick behind, even an object that moves in the late phase', () => {
    const hero = walker(120);
    camera.attach(world);
    camera.follow(hero, { lerp: 1, offsetY: 20 });
    expect(nextView().slice(4)).toEqual([-2, -20]);
  });

  test('leads a body, and a plain object alike', () => {
    an.physics.setGravity(0, 0);
    an.physics.tag('hero');
    const body = an.add(new GameObject());
    body.add(new Collider('hero', 'dynamic', { circle: 4 })).setVelocity(100, 0);
    for (const hero of [body, walker(100)]) {
      camera.follow(hero, { lerp: 1, lead: 0.5 });
      run(10);
      expect(camera.x - hero.x).toBeCloseTo(50, 1);
    }
  });

  test('does not take a teleport for speed', () => {
    const hero = walker(0);
    camera.follow(hero, { lead: 1 });
    run(5);
    hero.x = 1000;
    const path = Array.from({ length: 240 }, () => (run(1), camera.x));
    expect(Math.max(...path)).toBeLessThan(1000);
  });

  test('moves only as far as keeps the target in the dead zone', () => {
    camera.follow({ x: 340, y: 150 }, { lerp: 1, deadZone: [60, 40] });
    run(1);
    expect([camera.x, camera.y]).toEqual([310, 135]);
  });

  test('waits out a hit-stop, unless its target is exempt', () => {
    const hero = walker(100).tag('hero');
    camera.follow(hero, { lead: 0.3 });
    run(20);
    const before = camera.x;
    an.hitStop(0.1);
    run(12);
    expect(camera.x).toBe(before);
    an.hitStop(0.1, { except: 'hero' });
    run(12);
    expect(camera.x).toBeGreaterThan(before + 5);
  });

  test('can jump to its target, and lets go of a dead one', () => {
    const hero = walker(0).set({ x: 900 });
    camera.follow(hero);
    camera.setBounds(0, 1000, 0, 270);
    camera.snapToTarget();
    expect(camera.x).toBe(760);
    hero.set({ x: 0 }).kill();
    run(10);
    expect(camera.x).toBe(760);
  });

  test('on a rough screen a steady target stands still, and the world never steps back', () => {
    const speed = between(10, 300);
    const property = fc.property(
      speed,
      fc.constantFrom(1, 2, 1.5),
      fc.boolean(),
      (v, zoom, odd) => {
        start();
        an.configure({ width: odd ? 479 : 480 });
        const hero = walker(v);
        camera.set({ zoom }).attach(world);
        camera.follow(hero, { lerpTime: 0.2 });
        camera.snapToTarget();
        const frames = Array.from({ length: 200 }, () => {
          const scroll = nextView()[4];
          return { scroll, hero: Math.round(hero.x * zoom) + scroll };
        });
        expect(frames.every(({ scroll }, i) => i === 0 || scroll <= frames[i - 1].scroll)).toBe(
          true,
        );
        expect(new Set(frames.slice(120).map((frame) => frame.hero)).size).toBe(1);
      },
    );
    fc.assert(property, { numRuns: 40 });
  });
});

describe('bounds', () => {
  test('hold all that is on screen, at any zoom and rotation', () => {
    const area = { x: -100, y: 50, width: 1400, height: 1200 };
    const place = fc.record({ x: between(-3000, 3000), y: between(-3000, 3000) });
    fc.assert(
      fc.property(place, between(0.5, 4), between(-4, 4), (target, zoom, rotation) => {
        start();
        an.configure({ filter: 'smooth' });
        camera.set({ zoom, rotation }).setBounds(area);
        camera.follow(target, { lerp: 1 });
        run(1);
        const corners = [0, 480].flatMap((x) => [0, 270].map((y) => camera.toWorld(x, y)));
        const outermost = Math.max(...corners.map((at) => geometry.signedDistance(area, at)));
        const held = Math.hypot(camera.x - target.x, camera.y - target.y) > 1e-6;
        if (held) expect(outermost).toBeCloseTo(0, 6);
        else expect(outermost).toBeLessThan(1e-6);
      }),
    );
  });

  test('centre a view that is too large, may be open on a side, and can be cleared', () => {
    camera.set({ x: -999, y: -999 }).setBounds(0, 200, -Infinity, 0);
    run(1);
    expect([camera.x, camera.y]).toEqual([100, -999]);
    camera.set({ x: -999, y: 999 }).setBounds();
    run(1);
    expect([camera.x, camera.y]).toEqual([-999, 999]);
  });
});

describe('other cameras', () => {
  test('let go of their layers when they die, but not of one that another has taken', () => {
    const taken = an.layer('taken');
    const level = an.add(new GameObject());
    level.add(new Camera({ x: 0 })).attach([world, taken]);
    expect(nextView()[4]).toBe(240);
    camera.attach(taken);
    level.kill();
    expect([nextView(0), nextView(1)]).toEqual([undefined, [1, 0, 0, 1, 0, 0]]);
    camera.detach(taken);
    expect(nextView(1)).toBeUndefined();
  });

  test('can have a view of their own size, on a layer with a filter of its own', () => {
    const half = an.layer('half', { width: 200, height: 100, filter: 'smooth' });
    const small = an.add(new Camera({ width: 200, height: 100 }));
    small.attach(half);
    expect(nextView(1)).toEqual([1, 0, 0, 1, 0, 0]);
    small.set({ x: 999, y: 60.25 }).setBounds(0, 500, 0, 500);
    expect(nextView(1).slice(4)).toEqual([-300, -10.25]);
    expect(small.getVisibleArea(half)).toEqual({ x: 300, y: 10.25, width: 200, height: 100 });
  });

  test('still follow when a subclass defines lateUpdate', () => {
    class Chaser extends Camera {
      lateUpdate() {
        this.zoom = 2;
      }
    }
    const chaser = an.add(new Chaser());
    chaser.follow({ x: 5, y: 6 }, { lerp: 1 });
    run(1);
    expect([chaser.x, chaser.y, chaser.zoom]).toEqual([5, 6, 2]);
  });
});

test('a camera with no layer leaves the hash alone, whatever it does', () => {
  run(20);
  const untouched = simulation.hash();
  start();
  camera.follow({ x: 0, y: 0 });
  camera.shake.trauma(1);
  camera.shake.random(5, 1);
  camera.toWorld(0, 0);
  run(20);
  expect(simulation.hash()).toBe(untouched);
});

test('wrong arguments are named', () => {
  expect(() => (camera.x = NaN)).toThrow('Camera: x must be a finite number');
  expect(() => (camera.zoom = 0)).toThrow('zoom must be above 0');
  expect(() => camera.attach('world')).toThrow('attach: layer must be a layer');
  expect(() => camera.follow({})).toThrow('follow: target.x must be a finite number');
  expect(() => camera.follow(an, { lerp: 5 })).toThrow('lerp must be at most 1');
  expect(() => camera.setBounds(100, 0, 0, 100)).toThrow('maxX must be at least minX (100)');
  expect(() => camera.setBounds(0, 100)).toThrow('minY must be a finite number');
  expect(() => camera.toWorld(0, 0, world)).toThrow("attach the layer 'world'");
});

test("a subclass's own names do not get in the way of following", () => {
  class Rig extends Camera {
    move = 'mine';
    matrix = 'mine';
  }
  const { run } = newGame();
  const camera = an.add(new Rig());
  camera.follow({ x: 900, y: 9 }, { lerp: 1 });
  run(2);
  expect([camera.x, camera.y]).toEqual([900, 9]);
});
