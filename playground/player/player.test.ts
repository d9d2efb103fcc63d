import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tryCompile } from '../compiler/outcome';
import { createProject } from '../project/project';
import { CRASH_MESSAGE } from '../runtime/hang';
import { Player } from './player';
import { PATIENCE_MS } from './trials';

const slider = (initial) => ({ kind: 'slider', name: 'speed', initial, min: 0, max: 500, step: 1 });

/** A player whose sandbox only records what it is sent. */
function newPlayer(autoplay = true, beforeRun = undefined) {
  const sandbox = { open: false, sent: [], onEvent: undefined };
  const host = {
    openSandbox(onEvent) {
      Object.assign(sandbox, { open: true, onEvent });
      return {
        send: (message) => sandbox.sent.push(message),
        destroy: () => (sandbox.open = false),
      };
    },
    compile: async (files) => tryCompile(files),
    downloadExtras: async () => ({}),
    beforeRun,
    onLeave() {},
  };
  const player = new Player(host, {
    project: createProject({ files: { 'main.ts': '1;' } }),
    autoplay,
  });
  onTestFinished(() => player.dispose());
  const starts = () => sandbox.sent.filter(({ type }) => type === 'start');
  const started = (count) =>
    vi.waitFor(() => expect(starts()).toHaveLength(count), { timeout: 60_000 });
  const emit = (event, run = starts().at(-1).run) => sandbox.onEvent({ type: 'run', run, event });
  return { player, sandbox, starts, started, emit };
}

test('it starts on coming into view, unless it may not start by itself', async () => {
  const [eager, still] = [newPlayer(), newPlayer(false)];
  expect(eager.sandbox.open).toBe(false);
  for (const { player } of [eager, still]) player.setVisible(true);
  await eager.started(1);
  expect(still.sandbox.open).toBe(false);
});

test("the reader's pause outlasts scrolling away and back", async () => {
  const { player, sandbox, started } = newPlayer();
  player.setVisible(true);
  await started(1);
  player.pause();
  player.setVisible(false);
  player.setVisible(true);
  expect(sandbox.sent.at(-1)).toEqual({ type: 'play', playing: false });
});

test('Run carries on a live run, but starts edited code, and news of the old run is ignored', async () => {
  const { player, sandbox, starts, started, emit } = newPlayer();
  player.setVisible(true);
  await started(1);
  for (const news of [{ type: 'running' }, { type: 'paused', tick: 8, hash: 'h' }]) {
    emit(news);
    player.pause();
    player.run();
    expect(sandbox.sent.at(-1)).toEqual({ type: 'play', playing: true });
  }
  player.editFile('main.ts', '2;');
  player.run();
  await started(2);
  emit({ type: 'hung', phase: 'tick' }, starts()[0].run);
  expect(starts()[1].spec.program.modules['main.ts'].code).toContain('2;');
  expect(player.view).toMatchObject({ state: 'idle', starting: true, tick: 0, hash: undefined });
});

test('a moved slider survives a restart, until its value in the code is changed', async () => {
  const { player, starts, started, emit } = newPlayer();
  player.setVisible(true);
  await started(1);
  emit({ type: 'controls', controls: [slider(100)] });
  player.setControl(slider(100), 150);
  player.restart();
  await started(2);
  expect(starts()[1].spec.tuning).toEqual({ speed: 150 });
  emit({ type: 'controls', controls: [] });
  emit({ type: 'tick', tick: 20 });
  emit({ type: 'controls', controls: [slider(300)] });
  await started(3);
  expect(starts()[2].spec.tuning).toEqual({});
});

test('only six sandboxes stay alive, and one that was given up starts again in view', async () => {
  const players = Array.from({ length: 9 }, () => newPlayer());
  for (const { player, started } of players) {
    player.setVisible(true);
    await started(1);
    player.setVisible(false);
  }
  expect(players.map(({ sandbox }) => Number(sandbox.open)).join('')).toBe('000111111');
  players[0].player.setVisible(true);
  await players[0].started(2);
});

test('sound wakes when the reader acts, and a mute outlasts that, a restart and a new frame', async () => {
  const { player, sandbox, started } = newPlayer();
  const told = () => sandbox.sent.findLast(({ type }) => type === 'sound').state;
  player.setVisible(true);
  await started(1);
  player.pause();
  expect(told()).toBe('asleep');
  player.pushButton('fire');
  expect(told()).toBe('on');
  player.setMuted(true);
  sandbox.onEvent({ type: 'touched' });
  sandbox.onEvent({ type: 'failed', message: 'crashed' });
  sandbox.sent.length = 0;
  player.restart();
  await started(1);
  expect(told()).toBe('muted');
});

test('after its frame dies, the code is intact and Run makes a new frame', async () => {
  const { player, sandbox, started } = newPlayer();
  player.editFile('main.ts', '2;');
  player.setVisible(true);
  await started(1);
  sandbox.onEvent({ type: 'failed', message: 'crashed' });
  expect([player.view.state, sandbox.open]).toEqual(['error', false]);
  player.run();
  await started(2);
  expect([player.view.project.files['main.ts'], sandbox.open]).toEqual(['2;', true]);
});

test('the console keeps the last 1,000 lines, with repeats collapsed', async () => {
  const { player, started, emit } = newPlayer();
  player.setVisible(true);
  await started(1);
  const line = (text) => ({ level: 'log', text: String(text), count: 1 });
  emit({ type: 'console', lines: Array.from({ length: 1000 }, (_, i) => line(i)) });
  emit({ type: 'console', lines: [line(999), line('last')] });
  const { lines } = player.view;
  expect([lines.length, lines[0].text, lines.at(-2).count]).toEqual([1000, '1', 2]);
});

test('tuning that is changed from outside reaches the live run', async () => {
  const { player, sandbox, started } = newPlayer();
  player.setVisible(true);
  await started(1);
  player.setProject({ ...player.view.project, tuning: { speed: 5, size: 1 } });
  sandbox.sent.length = 0;
  player.setProject({ ...player.view.project, tuning: { size: 1, mode: 'b' } });
  expect(sandbox.sent.map(({ event }) => [event.name, event.value])).toEqual([
    ['speed', undefined],
    ['mode', 'b'],
  ]);
  expect(player.view.edited).toBe(false);
});

describe('trying edits', () => {
  const line = (text) => ({ type: 'console', lines: [{ level: 'log', text, count: 1 }] });

  /** A player whose first run is going, on a clock that the test moves. */
  async function running(beforeRun = undefined) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const { player, sandbox, starts, emit } = newPlayer(true, beforeRun);
    const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
    const sent = (kind) => sandbox.sent.filter(({ type }) => type === kind);
    const trials = () =>
      sent('try').filter(
        ({ run }) => ![...sent('drop'), ...sent('adopt')].some((m) => m.run === run),
      );
    const edit = async (code) => {
      player.editFile('main.ts', code);
      player.tryEdits();
      await wait();
    };
    const prove = ({ run, origin } = trials().at(-1)) => {
      emit({ type: 'tick', tick: origin.ticks, length: origin.ticks }, run);
      emit({ type: 'proven' }, run);
      return wait();
    };
    player.setVisible(true);
    await wait();
    emit({ type: 'running' });
    emit(line('old'));
    const codes = () => trials().map(({ spec }) => spec.files['main.ts']);
    return { player, starts, emit, wait, sent, trials, codes, edit, prove };
  }

  test('the old run shows until the new one is proven, and nothing is ever "starting"', async () => {
    const { player, emit, sent, trials, edit, prove } = await running();
    const seen = new Set();
    player.subscribe(({ state, starting, lines }) =>
      seen.add(`${state} ${starting} ${lines[0]?.text}`),
    );
    await edit('2;');
    emit(line('new'), trials()[0].run);
    expect(player.view.lines[0].text).toBe('old');
    await prove();
    emit({ type: 'hung', phase: 'tick' });
    expect([...seen]).toEqual(['running false old', 'running false new']);
    expect([player.view.edited, sent('stop').length, sent('adopt')[0].playing]).toEqual([
      false,
      0,
      true,
    ]);
  });

  test('code that does not compile, throws or hangs is held back, until a good trial or a Run', async () => {
    const { player, emit, trials, edit, prove } = await running();
    await edit('let let');
    expect(player.view.heldBack.stack).toEqual([{ file: 'main.ts', line: 1 }]);
    await edit('2;');
    emit({ type: 'error', message: 'no', stack: [] }, trials()[0].run);
    expect(player.view).toMatchObject({
      state: 'running',
      heldBack: { message: 'no' },
      problem: undefined,
    });
    await edit('3;');
    await prove();
    expect(player.view.heldBack).toBeUndefined();
    await edit('4;');
    emit({ type: 'hung', phase: 'start' }, trials()[0].run);
    expect([player.view.heldBack.message, trials()]).toEqual([expect.stringMatching(/hung/), []]);
    player.run();
    expect(player.view.heldBack).toBeUndefined();
  });

  test('a drag is tried one value at a time, and ends on its last', async () => {
    const { player, codes, edit, prove } = await running();
    for (const code of ['2;', '3;', '4;']) await edit(code);
    expect(codes()).toEqual(['2;']);
    await prove();
    expect([codes(), player.view.edited]).toEqual([['4;'], true]);
    await prove();
    expect([codes(), player.view.edited]).toEqual([[], false]);
  });

  test('a slow trial carries on beside the newest, and is dropped if that one wins', async () => {
    const { sent, wait, trials, codes, edit, prove } = await running();
    for (const code of ['2;', '3;', '4;', '5;']) {
      await edit(code);
      await wait(PATIENCE_MS);
    }
    expect(codes()).toEqual(['2;', '5;']);
    await prove(trials()[0]);
    await edit('6;');
    expect(codes()).toEqual(['5;', '6;']);
    await prove();
    expect([codes(), sent('adopt').length]).toEqual([[], 2]);
  });

  test('a game whose trials are slow is given longer before a second one competes with it', async () => {
    const { wait, codes, edit, prove } = await running();
    await edit('2;');
    await wait(1000);
    await prove();
    for (const code of ['3;', '4;']) await edit(code);
    await wait(1000);
    expect(codes()).toEqual(['3;']);
    await wait(500);
    expect(codes()).toEqual(['3;', '4;']);
  });

  test('an older trial takes over from neither newer broken code nor a Restart', async () => {
    const { player, sent, wait, edit, prove } = await running();
    for (const supersede of [() => edit('let let'), () => player.restart()]) {
      await edit('2;');
      await wait(PATIENCE_MS);
      await supersede();
      await prove(sent('try').at(-1));
    }
    expect(sent('adopt')).toEqual([]);
  });

  test('a good trial ends an error', async () => {
    const { player, emit, edit, prove } = await running();
    emit({ type: 'error', message: 'no', stack: [] });
    await edit('2;');
    await prove();
    expect(player.view).toMatchObject({ state: 'running', problem: undefined });
  });

  test('a trial waits until the work is saved', async () => {
    let saved;
    const beforeRun = vi.fn();
    const { wait, codes, edit } = await running(beforeRun);
    beforeRun.mockReturnValue(new Promise((resolve) => (saved = resolve)));
    await edit('2;');
    expect(codes()).toEqual([]);
    saved();
    await wait();
    expect(codes()).toEqual(['2;']);
  });

  test('a slider moved during a trial holds, unless the edit is to its own value', async () => {
    const { player, emit, sent, trials, edit, prove } = await running();
    const declare = (value) =>
      emit({ type: 'controls', controls: [slider(value)] }, trials()[0].run);
    emit({ type: 'controls', controls: [slider(100)] });
    await edit('2;');
    player.setControl(slider(100), 150);
    declare(100);
    await prove();
    expect(sent('input').map(({ event }) => event.value)).toEqual([150, 150]);
    await edit('3;');
    declare(300);
    await prove();
    expect([sent('adopt').length, trials()[0].spec.tuning]).toEqual([1, {}]);
  });
});

test('a crash is told where the reader can see it, and a game out of view just starts again', async () => {
  const [seen, unseen] = [newPlayer(), newPlayer()];
  for (const { player, sandbox, started } of [seen, unseen]) {
    player.setVisible(true);
    await started(1);
    player.setVisible(player === seen.player);
    sandbox.onEvent({ type: 'crashed' });
    expect(sandbox.open).toBe(false);
  }
  expect(seen.player.view).toMatchObject({ state: 'hung', problem: { message: CRASH_MESSAGE } });
  expect(unseen.player.view.problem).toBeUndefined();
  unseen.player.setVisible(true);
  await unseen.started(2);
});
