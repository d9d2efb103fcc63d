import fc from 'fast-check';
import { expect, test } from 'vitest';
import { an, GameObject } from '../api';
import { newGame } from '../testing/game';

const PHASES = ['earlyUpdate', 'update', 'lateUpdate'];

/** Who should be alive, worked out the slow and obvious way, from records of its own. */
class Model {
  /** Of each object, in the order added: `{ parent, name, dead }`. */
  records = new Map();
  links = [];

  add(object, parent) {
    const { name } = object;
    const rivals = this.childrenOf(parent).filter((other) => name && other.name === name);
    this.records.set(object, { parent, dead: false });
    this.kill(...rivals);
  }

  kill(...victims) {
    for (const victim of victims) this.records.get(victim).dead = true;
    const doomed = [...this.records.keys()].filter(
      (object) =>
        !this.isDead(object) &&
        (this.isDead(this.records.get(object).parent) ||
          this.links.some(([linker, target]) => linker === object && this.isDead(target))),
    );
    if (doomed.length > 0) this.kill(...doomed);
  }

  isDead(object) {
    return object !== an && this.records.get(object).dead;
  }

  childrenOf(parent) {
    return [...this.records.keys()].filter((object) => this.records.get(object).parent === parent);
  }

  living(parent = an) {
    return this.childrenOf(parent)
      .filter((child) => !this.isDead(child))
      .flatMap((child) => [child, ...this.living(child)]);
  }
}

/** Objects carry out the orders one at a time, from their three phases and from `destroy`. */
function play(orders) {
  const { run } = newGame();
  const model = new Model();
  const objects = [];
  const watches = [];
  const faults = [];
  const check = (holds, fault) => holds || faults.push(`tick ${an.tick}: ${fault}`);
  const pick = (index) => objects[index % objects.length];
  let turns = [];

  class Actor extends GameObject {
    id = objects.push(this);
    destroyed = 0;
    destroy() {
      this.destroyed++;
      const waiting = model.childrenOf(this).filter((child) => !child.late && !child.destroyed);
      check(waiting.length === 0, `${this.id} was destroyed before its child`);
      obey(orders.shift());
    }
  }
  for (const phase of PHASES) {
    Actor.prototype[phase] = function () {
      // Whoever is passed over must have died before its turn.
      while (turns.length > 0 && model.isDead(turns[0].object)) turns.shift();
      const turn = turns.shift();
      check(turn?.object === this && turn.phase === phase, `${this.id} ran ${phase} out of turn`);
      obey(orders.shift());
    };
  }

  function obey({ kind, a, b } = {}) {
    const [first, second] = [pick(a), pick(b)];
    if (kind === 'add') {
      const parent = b % 3 === 0 ? an : first;
      const child = new Actor({ name: ['x', 'y'][b % 7] });
      // One that is added to the dead may be too late to go before its parent.
      child.late = parent.dead;
      model.add(parent.add(child), parent);
    } else if (kind === 'kill') {
      first.kill();
      model.kill(first);
    } else if (kind === 'link') {
      model.links.push([first.link(second), second]);
      model.kill();
    } else if (kind === 'watch') {
      const watch = { linker: first, target: second, calls: 0 };
      first.link(second, (self) => {
        watch.calls++;
        check(self === first && !self.dead && second.dead, 'a link was called wrongly');
      });
      watches.push(watch);
    }
    for (const object of objects) check(object.dead === model.isDead(object), `${object.id} dead`);
    for (const { linker, target, calls } of watches) {
      check(linker.dead ? calls <= 1 : calls === Number(target.dead), `a link had ${calls} calls`);
    }
  }

  do {
    model.add(an.add(new Actor()), an);
    const running = model.living();
    turns = PHASES.flatMap((phase) => running.map((object) => ({ object, phase })));
    run(1);
    const ids = (list) => list.map(({ id }) => id);
    expect(faults).toEqual([]);
    expect(ids(turns.map(({ object }) => object).filter((object) => !object.dead))).toEqual([]);
    expect(ids(an.all())).toEqual(ids(model.living()));
    expect(objects.map((each) => each.destroyed)).toEqual(objects.map((each) => Number(each.dead)));
  } while (orders.length > 0);
}

test('any mix of add, kill and link during a tick goes as in a simple model', () => {
  const order = fc.record({
    kind: fc.constantFrom('add', 'add', 'add', 'kill', 'link', 'watch', 'rest'),
    a: fc.nat(999),
    b: fc.nat(999),
  });
  const orders = fc.array(order, { maxLength: 120, size: 'max' });
  fc.assert(fc.property(orders, (list) => play([...list])));
});
