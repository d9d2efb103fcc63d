import { expect, onTestFinished, test, vi } from 'vitest';
import { tryCompile } from '../compiler/outcome';
import { createProject } from '../project/project';
import { Player } from './player';

const slider = (initial) => ({ kind: 'slider', name: 'speed', initial, min: 0, max: 500, step: 1 });

/** A player whose sandbox only records what it is sent. */
function newPlayer(autoplay = true) {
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
