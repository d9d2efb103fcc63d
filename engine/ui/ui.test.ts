import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { an, colors, Rect, Ui } from '../api';
import { Assets } from '../assets/assets';
import { neededExtras } from '../assets/extras';
import { importExtras } from '../assets/import-extras';
import { down, drag, lift, move, tap, tilt, touch, up } from '../input/testing/events';
import { newGame } from '../testing/game';

const row = (i) => new Rect(100, 20 + i * 30, 106, 20);
/** A point in that row. */
const at = (i) => [150, 30 + i * 30];
const clickOn = (i) => [move(...at(i)), ...tap('mouse:1')];

/** Calls `build` in every tick. `send` feeds it batches of events, and returns what it logged. */
function start(build, { navigation = false } = {}) {
  let ui;
  const log = [];
  const button = (i, options) => ui.button(row(i), 'Buy', options) && log.push(i);
  const { simulation, run } = newGame(() => {
    ui = Object.assign(new Ui(an.layer('ui')), { navigation });
    return { update: () => build({ ui, log, button }) };
  });
  run(2);
  const send = (...batches) => {
    for (const events of batches) {
      simulation.step(events);
      run(3);
    }
    return log.splice(0);
  };
  const press = (...controls) => send(...controls.map(tap));
  const texts = () => simulation.frame().layers[0].strings;
  return { simulation, ui, send, press, texts };
}

describe('by pointer', () => {
  test('buttons with one label are clicked apart, by mouse or by a tap from nowhere', () => {
    const { send } = start(({ button }) => [0, 1].forEach((i) => button(i)));
    an.hitStop(10);
    expect(send(clickOn(1), [touch(0, ...at(0)), lift(0)])).toEqual([1, 0]);
  });

  test('a press must begin and end on the button, and not be cancelled', () => {
    const { send } = start(({ button }) => [0, 1].forEach((i) => button(i)));
    expect(send([move(...at(0)), down('mouse:1')], [move(...at(1)), up('mouse:1')])).toEqual([]);
    expect(send([touch(0, ...at(0))], [{ type: 'cancel', finger: 0 }])).toEqual([]);
    expect(send([...clickOn(0), move(0, 0)])).toEqual([0]);
  });

  test('a second finger works a button while the first is busy elsewhere', () => {
    const { send } = start(({ button }) => button(0));
    expect(send([touch(0, 5, 200)], [touch(1, ...at(0))], [lift(1)])).toEqual([0]);
  });

  test('a press survives its button sliding and being relabelled, and others appearing', () => {
    const { send } = start(({ ui, log, button }) => {
      if (an.tick > 4) button(3);
      if (ui.button(row(0).moved(an.tick, 0), `Buy ${an.tick}`)) log.push('bought');
    });
    expect(send([move(...at(0)), down('mouse:1')], [up('mouse:1')])).toEqual(['bought']);
  });

  test('only the top widget is clicked, a panel shields, and a disabled one does nothing', () => {
    const { send } = start(({ ui, log, button }) => {
      [0, 1].forEach((i) => button(i));
      button(2, { disabled: true });
      if (ui.area(row(0).inset(5)).clicked) log.push('top');
      ui.panel(row(1));
    });
    expect(send(clickOn(0), clickOn(1), clickOn(2))).toEqual(['top']);
  });

  test('a gun that is asked about before the widgets fires only away from them', () => {
    const { send } = start(({ ui, log, button }) => {
      if (an.input.down('mouse:1') && !ui.wantsPointer && log.length === 0) log.push('gun');
      button(0);
      ui.bar(row(1), 0.5);
    });
    expect(send([touch(0, ...at(0))], [drag(0, 5, 5)], [lift(0)])).toEqual([]);
    expect(send([touch(0, ...at(1)), lift(0)])).toEqual(['gun']);
  });

  test('a slider follows a drag past its ends, in steps, and is otherwise left as it is', () => {
    let value = 0.123;
    const { send } = start(({ ui }) => (value = ui.slider(row(0), value, { step: 0.1 })));
    const batches = [
      [move(134, 30)],
      [down('mouse:1')],
      [move(999, 99)],
      [move(-9, 0), up('mouse:1')],
      [move(150, 30)],
    ];
    expect(batches.map((events) => (send(events), value))).toEqual([0.123, 0.3, 1, 0, 0]);
  });

  test('a checkbox, radio buttons and tabs return what was chosen', () => {
    let [on, size, page] = [false, 'small', 'one'];
    const { send } = start(({ ui }) => {
      on = ui.checkbox(row(0), 'On', on);
      size = ui.radio(new Rect(100, 50, 106, 50), ['small', 'large'], size);
      page = ui.tabs(row(3), ['one', 'two', 'three'], page);
    });
    send(clickOn(0), clickOn(2), clickOn(3));
    expect([on, size, page]).toEqual([true, 'large', 'two']);
  });

  test('a tooltip shows on top while its rectangle is pointed at, and hooks fire once', () => {
    const { ui, send, texts } = start(({ ui, button }) => {
      ui.tooltip(row(0), 'Too dear');
      button(0, { disabled: true });
      button(1);
    });
    const heard = [];
    Object.assign(ui, { onHover: () => heard.push('hover'), onClick: () => heard.push('click') });
    send([move(...at(0))]);
    expect(texts()).toEqual(['Buy', 'Buy', 'Too dear']);
    send([{ type: 'leave' }]);
    expect(texts()).toEqual(['Buy', 'Buy']);
    send(clickOn(1));
    expect(heard).toEqual(['hover', 'click']);
  });
});

describe('by keys and gamepad', () => {
  test('no key is taken or obeyed unless navigation is on, and only while there are widgets', () => {
    let showing = true;
    const { simulation, ui, send, press } = start(({ button }) => showing && button(0));
    const state = () => [simulation.claimedControls().has('key:space'), ui.wantsKeys];
    expect([press('key:space'), state()]).toEqual([[], [false, false]]);
    ui.navigation = true;
    send([]);
    expect([press('key:space'), state()]).toEqual([[0], [true, true]]);
    showing = false;
    send([]);
    expect(state()).toEqual([false, false]);
  });

  test('the focus moves by place and not by call order, and wraps round', () => {
    const cells = new Rect(0, 0, 300, 100).grid(3, 2, 4);
    const { press, send } = start(
      ({ ui, log }) => [0, 5, 3, 1, 4, 2].forEach((i) => ui.button(cells[i], '') && log.push(i)),
      { navigation: true },
    );
    const moves = ['key:right', 'button:dpdown', 'key:right', 'key:right', 'key:down', 'key:left'];
    expect(moves.flatMap((control) => press(control, 'key:enter'))).toEqual([1, 4, 5, 3, 0, 2]);
    send([tilt('lefty', 127)], [tilt('lefty', 0)]);
    expect(press('button:a')).toEqual([5]);
  });

  test('the pointer hides the focus, and the next key only shows it', () => {
    const { press, send } = start(({ button }) => [0, 1].forEach((i) => button(i)), {
      navigation: true,
    });
    send([move(...at(1))]);
    expect([press('key:enter'), press('key:enter')]).toEqual([[], [1]]);
  });

  test('the focus starts where asked, rests on the disabled, and outlives its widget', () => {
    let rows = [0, 1, 2, 3];
    const { ui, press, send } = start(
      ({ button }) => rows.forEach((i) => button(i, { autofocus: i === 2, disabled: i === 3 })),
      { navigation: true },
    );
    expect(press('key:enter', 'key:down', 'key:enter')).toEqual([2]);
    expect([ui.hovered(row(2)), ui.hovered(row(3))]).toEqual([false, true]);
    rows = [0, 1];
    send([]);
    expect(press('key:enter')).toEqual([1]);
  });

  test('a widget with an id keeps the focus wherever it goes', () => {
    let order = ['a', 'b'];
    const { press, send } = start(
      ({ ui, log }) => order.forEach((id, i) => ui.button(row(i), id, { id }) && log.push(id)),
      { navigation: true },
    );
    order = ['b', 'a'];
    send([]);
    expect(press('key:enter')).toEqual(['a']);
  });

  test('left and right move a slider, and its neighbour in the row can still be reached', () => {
    let values = [5, 5];
    const { press } = start(
      ({ ui }) => {
        values = row(0)
          .columns(2)
          .map((rect, i) => ui.slider(rect, values[i], { max: 20 }));
      },
      { navigation: true },
    );
    press('key:right', 'key:right', 'key:down', 'key:left');
    expect(values).toEqual([7, 4]);
  });
});

describe('a modal', () => {
  const box = new Rect(90, 40, 130, 70);

  test.each(['before', 'after'])('called %s the rest is over it and blocks it', (order) => {
    const { ui, send, press, texts } = start(
      ({ ui, log, button }) => {
        const other = new Ui(an.layer('ui'));
        const contents = () => other.button(row(1), 'Yes') && log.push('yes');
        const modal = () => other.modal(box, contents, { onDismiss: () => log.push('dismissed') });
        if (order === 'before') modal();
        [0, 1, 2].forEach((i) => button(i));
        ui.tooltip(row(2), 'Hidden');
        if (order === 'after') modal();
      },
      { navigation: true },
    );
    expect(press('key:down', 'key:enter', 'button:b')).toEqual(['yes', 'dismissed']);
    expect(send(clickOn(0), clickOn(1), clickOn(2))).toEqual(['dismissed', 'yes']);
    expect(texts()).toEqual(['Buy', 'Buy', 'Buy', 'Yes']);
    expect([ui.modalOpen, ui.wantsPointer, ui.covers({ x: 0, y: 0 })]).toEqual([true, true, true]);
  });

  test('ignores the key that opened it, can hold another, and gives the focus back', () => {
    let depth = 0;
    const { press } = start(
      ({ ui, log, button }) => {
        button(0);
        if (ui.button(row(1), 'Open')) log.push((depth = 1));
        if (depth === 0) return;
        const onDismiss = () => depth--;
        const contents = () => {
          if (ui.button(row(1), 'More')) log.push((depth = 2));
          if (depth === 2) ui.modal(box, () => button(2), { onDismiss });
        };
        ui.modal(box, contents, { onDismiss });
      },
      { navigation: true },
    );
    expect(press('key:down', 'key:enter')).toEqual([1]);
    expect([press('key:enter'), depth]).toEqual([[2], 2]);
    expect([press('key:backspace'), depth]).toEqual([[], 1]);
    expect(press('key:backspace', 'key:enter')).toEqual([1]);
  });
});

test('a label wraps to its rectangle', () => {
  const { texts } = start(({ ui }) =>
    ui.label(new Rect(0, 0, 40, 40), 'one two three', { wrap: true }),
  );
  expect(texts()).toEqual(['one two', 'three']);
});

test("text is measured and drawn in the theme's font", async () => {
  const file = readFileSync('node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff');
  const assets = await Assets.load({ 'a.woff': file }, neededExtras(['a.woff']), importExtras);
  const hashOf = (draw) => {
    const { simulation } = newGame(undefined, { assets });
    draw(an.layer('ui'), an.font('a.woff', 24));
    return simulation.hash();
  };
  const place = { align: 'right', verticalAlign: 'bottom' };
  expect(hashOf((layer, font) => new Ui(layer, { font }).label(row(0), 'H', place))).toBe(
    hashOf((layer, font) => layer.text('H', 206 - 15, 40 - 27, colors.fg, { font })),
  );
});

test('a widget in draw() is an error that says where to put it', () => {
  const { run } = newGame(() => ({ draw: () => new Ui(an.layer('ui')).button(row(0), 'Go') }));
  expect(() => run(2)).toThrow(/^button: .*Call it in update\(\)/);
});

test.each([
  [() => new Ui('ui'), 'Ui: layer must be a layer'],
  [() => new Ui(an.layer('ui'), { accent: 'red' }), 'Ui: accent must be a colour'],
  [(ui) => ui.button('Go', row(0)), 'button: rect must be'],
  [(ui) => ui.button({ x: 0, y: 0, w: 9, h: 9 }, 'Go'), 'button: rect.width must be'],
  [(ui) => ui.button(row(0), 'Go', { enabled: false }), "unknown option 'enabled'"],
  [(ui) => ui.slider(row(0), 5, { min: 9, max: 1 }), 'slider: max must be above min'],
  [(ui) => ui.checkbox(row(0), 'On'), 'checkbox: checked must be'],
  [(ui) => ui.tabs(row(0), ['a'], 'b'), "tabs: selected must be one of 'a'"],
  [(ui) => ui.bar(row(0), 0 / 0), 'bar: fraction must be a finite number'],
  [(ui) => ui.modal(row(0), { title: 'Hi' }), 'modal: contents must be a function'],
])('a wrong argument is named: %s', (call, message) => {
  newGame();
  expect(() => call(new Ui(an.layer('ui')))).toThrow(message);
});

test('a press that ends because the game lost the focus is no click', () => {
  const { send } = start(({ button }) => button(0));
  expect(send([move(...at(0)), down('mouse:1')], [{ type: 'blur' }, up('mouse:1')])).toEqual([]);
  expect(send(clickOn(0))).toEqual([0]);
});

test('a direction that is held as a menu opens does not work it', () => {
  let volume = 0.5;
  const { send, press } = start(({ ui }) => {
    if (an.tick > 100) ui.modal(Rect.screen(), () => (volume = ui.slider(row(0), volume)));
  });
  send([down('key:left')], ...Array(60).fill([]));
  expect(volume).toBe(0.5);
  send([up('key:left')]);
  press('key:left');
  expect(volume).toBeLessThan(0.5);
});

test('a widget under a panel does not count as hovered', () => {
  const { send } = start(({ ui, button, log }) => {
    [0, 1].forEach((i) => button(i));
    ui.panel(row(0).inset(-2));
    log.splice(0, 2, ui.hovered(row(0)), ui.hovered(row(1)));
  });
  expect([send([move(...at(0))]), send([move(...at(1))])]).toEqual([
    [false, false],
    [false, true],
  ]);
});
