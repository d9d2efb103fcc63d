import { beforeEach, expect, test } from 'vitest';
import { an, Collider, GameObject } from '../api';
import { newGame } from '../testing/game';

let run, log;
beforeEach(() => {
  ({ run } = newGame());
  log = [];
});

class Logged extends GameObject {
  destroy() {
    log.push(`destroy ${this.name}`);
  }
}

test('props are ready before fields initialise', () => {
  class Ball extends GameObject<{ radius: number }> {
    diameter = this.props.radius * 2;
  }
  expect(new Ball({ name: 'ball', x: 3, radius: 4 })).toMatchObject({
    name: 'ball',
    x: 3,
    y: 0,
    diameter: 8,
  });
});

test('each phase runs over the whole tree, the method before the actions', () => {
  class Phased extends GameObject {
    earlyUpdate() {
      log.push(`early ${this.name}`);
    }
    update() {
      log.push(`main ${this.name}`);
    }
    lateUpdate() {
      log.push(`late ${this.name}`);
    }
  }
  an.add(new Phased('a'))
    .action((self) => log.push(`action ${self.name}`))
    .add(new Phased('b'));
  run(1);
  expect(log).toEqual(['early a', 'early b', 'main a', 'action a', 'main b', 'late a', 'late b']);
});

test('an action ends by returning exactly true, and a name replaces in place', () => {
  an.action('first', () => log.push('old'));
  an.action(() => log.push('once') > 0);
  an.action('first', () => log.push('new'));
  run(2);
  expect(log).toEqual(['new', 'once', 'new']);
});

test('a method or action gained during a tick runs in it, if its turn is still to come', () => {
  class Idle extends GameObject {}
  class Blank extends GameObject {
    update = undefined;
  }
  const [given, patched, blank, acting] = [GameObject, Idle, Blank, GameObject].map((kind) =>
    an.add(new kind()),
  );
  run(1);
  an.earlyAction(() => {
    given.set({ earlyUpdate: () => log.push('given') });
    Idle.prototype.lateUpdate = function () {
      log.push(this === patched && 'patched');
    };
    blank.update = () => log.push('blank');
    acting.update = () => acting.action('own', () => log.push('action'));
    return true;
  });
  run(1);
  expect(log).toEqual(['given', 'blank', 'action', 'patched']);
  given.earlyUpdate = undefined;
  an.timer.add(new GameObject());
  run(1);
  expect(log.slice(4)).toEqual(['blank', 'action', 'patched']);
});

test('children that a script has sorted run in their new order', () => {
  for (const name of 'ab') an.add(new GameObject(name)).action(() => log.push(name));
  run(1);
  an.children.reverse();
  run(1);
  expect(log.join('')).toBe('abba');
});

test('an object added during a tick first runs in the next', () => {
  an.earlyAction(() => {
    an.add(new GameObject()).lateAction(() => log.push(an.tick));
    return true;
  });
  run(2);
  expect(log).toEqual([2]);
});

test('a branch dies at once, and is destroyed deepest first when the tick ends', () => {
  const a = an.add(new Logged('a'));
  const c = a.add(new Logged('b')).add(new Logged('c'));
  c.action(() => log.push('ran'));
  an.action(() => {
    a.kill();
    a.kill();
    log.push(`dead ${c.dead}, listed ${an.all().length}`);
    return true;
  });
  run(2);
  expect(log).toEqual(['dead true, listed 3', 'destroy c', 'destroy b', 'destroy a']);
  expect(an.children).toEqual([]);
});

test('setting dead by hand kills it by the next tick', () => {
  const parent = an.add(new Logged('parent'));
  parent.add(new Logged('child')).action(() => log.push('ran'));
  parent.dead = true;
  run(1);
  expect([log, an.children]).toEqual([['destroy child', 'destroy parent'], []]);
});

test('a named child kills the one it replaces', () => {
  const first = an.add(new Logged('map'));
  const second = an.add(new Logged('map'));
  run(1);
  expect(first.dead).toBe(true);
  expect(an.child('map')).toBe(second);
  second.kill();
  expect(an.child('map')).toBeUndefined();
});

test('objects are found and killed by tag, name or class, depth first', () => {
  const a = an.add(new GameObject('a').tag('foe'));
  const b = new Logged('b').tag('foe').flowTo(a);
  const c = an.add(new Logged('c'));
  expect(an.all('foe')).toEqual([a, b]);
  expect(an.all(Logged)).toEqual([b, c]);
  expect(an.child(Logged)).toBe(c);
  an.kill('foe');
  expect([a.dead, b.dead, c.dead]).toEqual([true, true, false]);
});

test('a link fires at once when its target dies with an ancestor', () => {
  const parent = an.add(new GameObject());
  const target = parent.add(new GameObject());
  const follower = an.add(new GameObject()).link(target);
  const watcher = an.add(new GameObject('watcher')).link(target, (self) => log.push(self.name));
  parent.kill();
  expect([follower.dead, watcher.dead, log]).toEqual([true, false, ['watcher']]);
});

test('a chain of 50,000 links dies without overflowing the stack', () => {
  const chain = [an.add(new GameObject())];
  while (chain.length < 50_000) chain.push(an.add(new GameObject()).link(chain.at(-1)));
  chain[0].kill();
  run(1);
  expect(an.children).toEqual([]);
});

test('misuse is named', () => {
  const child = an.add(new GameObject());
  const loose = new GameObject();
  expect(() => loose.add(child)).toThrow('already has a parent');
  expect(() => loose.add(new GameObject()).add(loose)).toThrow('its own descendant');
  expect(() => an.add(GameObject)).toThrow('child must be a GameObject');
  expect(() => new GameObject({ x: NaN })).toThrow('x must be a finite number, but is NaN');
  expect(() => an.kill()).toThrow('root');
});

test('children of an.timer run first and children of an.camera last, as part of the tree', () => {
  an.physics.tag('probe');
  const probe = an.camera.add(new GameObject()).action(() => log.push('camera'));
  probe.add(new Collider('probe', 'dynamic', { circle: 1 }));
  an.add(new GameObject()).action(() => log.push('object'));
  an.timer.add(new GameObject()).action(() => log.push('timer'));
  run(1);
  expect(log).toEqual(['timer', 'object', 'camera']);
  expect(probe.y).toBeGreaterThan(0);
});
