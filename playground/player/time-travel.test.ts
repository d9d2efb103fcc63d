import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HeadlessRun } from '../headless/headless-run';
import { playReplay, recordReplay } from '../headless/replays';
import { createProject } from '../project/project';
import { hasStaleReplay } from '../replay/provenance';
import { Tape } from '../replay/tape';
import { parcelWithRun } from '../sharing/parcel';
import { useMadeUpClock, wholePlayer } from '../testing/whole-player';

/** Uses everything that a seek could get wrong. */
const RESTLESS = `
const k = tune({ push: [3, 0, 10] });
const [game, stains] = [an.layer('game'), an.layer('stains', { persistent: true })];
an.physics.collide('ball', 'ball');
const ball = an.add(new GameObject({ x: 200, y: 0 }));
const body = ball.add(new Collider('ball', 'dynamic', { circle: 5 }));
let drawn = 0;
trace(ball);
export function update() {
  if (an.input.down('key:d')) body.applyForce(k.push * 9, 0);
  if (Math.random() < 0.02) stains.circle(Math.random() * 480, Math.sin(Date.now()) * 99, 2, colors.red);
  game.circle(an.input.pointer.x, Math.tan(performance.now()) % 9, 1.001 ** drawn, colors.blue);
}
export function draw() {
  drawn += Math.random();
  readout('drawn', drawn);
  game.render();
  game.draw();
}`;

const WALKER = `
const k = tune({ speed: [1, 0, 9], hop: () => (x += 1000) });
let x = 0;
export function update() {
  if (an.input.down('key:d')) x += k.speed * 1;
  if (an.tick % 100 === 0) console.log('at', an.tick);
  an.layer('game').circle(x, 0, 1, colors.red);
  readout('x', x);
}`;

const projectOf = (code) => createProject({ files: { 'main.ts': code } });
const key = (type) => ({ type, control: 'key:d' });
const speed = { kind: 'slider', name: 'speed', initial: 1, min: 0, max: 9, step: 1 };
const xOf = ({ readouts }) => Number(readouts[0][1]);

/** The walker, with D held from the first tick. */
async function walked(ticks, code = WALKER) {
  const project = projectOf(code);
  const replay = await recordReplay(project, ticks, (tick) => (tick === 1 ? [key('down')] : []));
  return { ...project, replay };
}

async function sharedAt(moment, project) {
  const rig = wholePlayer({ ...project, replay: { ...project.replay, moment } }, useMadeUpClock());
  await rig.still();
  return rig;
}

async function pausedAfterPlaying(ticks, code = WALKER) {
  const rig = wholePlayer(projectOf(code), useMadeUpClock());
  await rig.until(({ state }) => state === 'running');
  rig.devices.events.push(key('down'));
  await rig.until(({ tick, problem }) => tick >= ticks || problem);
  rig.player.pause();
  await rig.still();
  return rig;
}

test('any sequence of seeks, steps and spells of play gives the hash of playing straight there', async () => {
  const length = 3000;
  const project = projectOf(RESTLESS);
  const replay = await recordReplay(project, length, (tick) => [
    ...(tick % 90 === 1 ? [key(tick % 180 === 1 ? 'down' : 'up')] : []),
    ...(tick % 14 === 1 ? [{ type: 'move', x: tick % 480, y: 7 }] : []),
    ...(tick % 700 === 1 ? [{ type: 'tune', name: 'push', value: tick % 9 }] : []),
  ]);
  const inputs = new Map(Tape.from(replay).between(0, length));
  const straight = await HeadlessRun.start(project);
  const expected = new Map();
  while (straight.tick < length) {
    straight.advance(2, (tick) => inputs.get(tick) ?? []);
    const { readouts } = straight.run.simulation.engine.panel;
    expected.set(straight.tick, { hash: straight.hash(), readouts });
  }

  const frame = useMadeUpClock();
  const move = fc.record({
    kind: fc.constantFrom('seek', 'seek', 'step', 'play'),
    tick: fc.integer({ min: -5, max: length + 5 }),
    // Few frames cut into a seek that is under way, and many let it finish.
    frames: fc.constantFrom(0, 1, 3, 15, 40),
  });
  const holds = async (moves, last) => {
    const { player, still, workers } = wholePlayer(
      { ...project, replay: { ...replay, moment: 2 } },
      frame,
    );
    await still();
    for (const { kind, tick, frames } of moves) {
      if (kind === 'seek') player.timeline.seek(tick);
      else if (kind === 'step') player.timeline.step(tick % 2 === 0 ? 1 : -1);
      else player.run();
      for (let i = 0; i < frames; i++) {
        await frame();
        const { state, tick: shown, hash } = player.view;
        if (state === 'paused') expect(hash).toBe(expected.get(shown).hash);
        // Three simulations and a scout.
        expect(workers.alive).toBeLessThanOrEqual(4);
      }
    }
    player.timeline.seek(2 * last);
    expect(await still()).toMatchObject({
      tick: 2 * last,
      length,
      divergence: undefined,
      ...expected.get(2 * last),
    });
    player.dispose();
    expect(workers.alive).toBe(0);
  };
  const lastFrame = fc.integer({ min: 1, max: length / 2 });
  await fc.assert(fc.asyncProperty(fc.array(move, { maxLength: 8 }), lastFrame, holds), {
    numRuns: 25,
  });
});

describe('the timeline', () => {
  test('shows the last ten seconds with no simulation, and starts one only when the playhead rests', async () => {
    const { player, workers, still, until } = await sharedAt(1500, await walked(1500));
    for (const tick of [1498, 900, 300, 1000]) {
      player.timeline.seek(tick);
      expect(xOf(await still())).toBe(tick);
    }
    expect([workers.started, player.view.lines.length]).toEqual([1, 15]);
    await until(({ lines }) => lines.length === 10);
    expect(workers.started).toBe(2);
  });

  test('a long seek tells its progress, which never goes back', async () => {
    const { player, still } = await sharedAt(3000, await walked(3000));
    const seen = [];
    player.subscribe(({ seeking }) => seeking?.progress >= 0 && seen.push(seeking.progress));
    player.timeline.seek(1000);
    await still();
    expect([...new Set(seen)]).toEqual([0, 0.25, 0.5, 0.75]);
  });

  test('a step past the end of your own run makes it longer, and one back lands before it', async () => {
    const { player, still } = await pausedAfterPlaying(20);
    const { tick } = player.view;
    player.timeline.step(1);
    expect(await still()).toMatchObject({ tick: tick + 2, length: tick + 2 });
    player.timeline.step(-1);
    player.timeline.step(-1);
    expect(await still()).toMatchObject({ tick: tick - 2, length: tick + 2 });
  });

  test.each([0.25, 1, 4])(
    'at %d times, a frame of real time is that many of the game',
    async (times) => {
      const frame = useMadeUpClock();
      const { player, until } = wholePlayer(projectOf(WALKER), frame);
      player.timeline.setSpeed(times);
      const { tick } = await until((view) => view.tick >= 8);
      for (let i = 0; i < 100; i++) await frame();
      expect((player.view.tick - tick) / 200 / times).toBeCloseTo(1, 0.8);
    },
  );

  test('each picture is of its own tick, and one that is overtaken is refused', async () => {
    const { player, until } = await sharedAt(200, await walked(200));
    let pictures;
    void Promise.allSettled([player.timeline.pictureAt(50), player.timeline.pictureAt(60)]).then(
      (all) => (pictures = all),
    );
    await until(() => pictures);
    expect(pictures).toMatchObject([{ status: 'rejected' }, { value: { tick: 60 } }]);
  });
});

async function recordingOf({ player, until }) {
  let replay;
  void player.timeline.record().then((made) => (replay = made));
  await until(() => replay);
  return replay;
}

describe('playing on', () => {
  test('Run plays the recorded future, and then the reader has the game with no key stuck', async () => {
    const { player, still, until } = await pausedAfterPlaying(200);
    const { length } = player.view;
    const x = xOf(player.view);
    player.timeline.seek(100);
    await still();
    player.run();
    expect(xOf(await until(({ tick }) => tick > length + 20))).toBe(x);
  });

  test('a press that the game uses takes over and replaces the future, and no other does', async () => {
    const rig = await sharedAt(100, await walked(2000));
    const { player, devices, until } = rig;
    player.run();
    await until(({ state }) => state === 'running');
    devices.events.push({ type: 'move', x: 1, y: 1 }, { type: 'down', control: 'key:tab' });
    devices.events.push({ type: 'touch', finger: 0, x: 1, y: 1 }, { type: 'cancel', finger: 0 });
    expect(await until(({ tick }) => tick > 140)).toMatchObject({ source: 'shared', length: 2000 });
    devices.events.push({ type: 'down', control: 'mouse:1' });
    const { tick: tookOverAt } = await until(({ source }) => source === 'own');
    const view = await until(({ tick }) => tick > 700);
    expect([xOf(view), view.length]).toEqual([tookOverAt, view.tick]);

    const replay = await recordingOf(rig);
    const { run, divergence } = await playReplay(projectOf(WALKER), replay);
    expect([run.hash(), divergence]).toEqual([player.view.hash, undefined]);
    expect(replay.hashes.map(([tick]) => tick)).toEqual([600, player.view.tick]);
  });

  test('taking over brings the sliders to where the recording had them, and ends a fast-forward', async () => {
    const { player, until, still } = await pausedAfterPlaying(20);
    player.run();
    for (const [value, ticks] of [
      [3, 60],
      [5, 100],
    ]) {
      await until(({ state }) => state === 'running');
      player.setControl(speed, value);
      await until(({ tick }) => tick >= ticks);
    }
    player.timeline.seek(50);
    expect(await still()).toMatchObject({
      recordedTuning: { speed: 3 },
      project: { tuning: { speed: 5 } },
    });
    player.timeline.setSpeed(4);
    player.timeline.takeOver();
    const view = await until(({ state }) => state === 'running');
    expect(view).toMatchObject({
      speed: 1,
      length: 50,
      recordedTuning: undefined,
      project: { tuning: { speed: 3 } },
    });
  });

  test('a shared run pauses at its end, and Run then plays it from the start', async () => {
    const { player, until } = await sharedAt(180, await walked(200));
    player.run();
    await until(({ state }) => state === 'running');
    expect(await until(({ state }) => state === 'paused')).toMatchObject({
      tick: 200,
      source: 'shared',
    });
    player.run();
    expect(await until(({ state }) => state === 'running')).toMatchObject({ tick: 2, length: 200 });
  });

  test('a press takes over a demonstration that is winding back to its start', async () => {
    const { devices, workers, until } = wholePlayer(await walked(100), useMadeUpClock());
    await until(({ tick }) => tick > 80);
    await until(() => workers.started === 2);
    devices.events.push(key('down'));
    expect(await until(({ source, tick }) => source === 'own' || tick === 50)).toMatchObject({
      source: 'own',
    });
  });

  test('a demonstration loops until a button takes over, and Restart then starts afresh', async () => {
    const { player, until } = wholePlayer(await walked(100), useMadeUpClock());
    await until(({ tick }) => tick > 80);
    await until(({ tick }) => tick < 20);
    expect(await until(({ tick }) => tick > 40)).toMatchObject({ source: 'demo', length: 100 });
    player.pushButton('hop');
    expect(await until((view) => xOf(view) > 1000)).toMatchObject({ source: 'own' });
    player.restart();
    expect(xOf(await until(({ tick }) => tick > 120))).toBe(0);
  });
});

describe('editing the past', () => {
  const edit = (player, from, to) => player.editFile('main.ts', WALKER.replace(from, to));

  test('code that is changed while paused gives the same tick as it would have been, and a replay of that', async () => {
    const rig = await sharedAt(700, await walked(1300));
    const { player, still } = rig;
    edit(player, '* 1', '* 3');
    player.tryEdits();
    const view = await still();
    expect([view.tick, view.length, xOf(view), view.divergence]).toEqual([
      700,
      1300,
      2100,
      undefined,
    ]);
    const replay = await recordingOf(rig);
    const { played } = await playReplay(player.view.project, replay);
    expect(replay).toEqual({ ...played, moment: 700 });
    expect(replay.hashes).toHaveLength(3);
  });

  test('a slider that is moved while paused holds from the start, in place of its recorded moves', async () => {
    const { player, until, still } = await pausedAfterPlaying(
      40,
      WALKER.replace(/if \(an.input.*?\)\)/, ''),
    );
    player.run();
    player.setControl(speed, 9);
    await until(({ tick }) => tick >= 100);
    player.pause();
    const { tick } = await still();
    expect(xOf(player.view)).toBeGreaterThan(2 * tick);
    for (const value of [2, 1]) {
      player.setControl(speed, value);
      await still();
      const replay = await recordingOf({ player, until });
      expect(Tape.from(replay).tuningAt(0)).toEqual(value === 1 ? {} : { speed: value });
      expect(Tape.from(replay).tuningAt(tick)).toEqual(Tape.from(replay).tuningAt(0));
      expect([player.view.tick, xOf(player.view)]).toEqual([tick, tick * value]);
    }
  });

  describe('with Run pressed before the rewrite has landed', () => {
    const RUNNER = WALKER.replace(/if \(an.input.*?\)\)/, '');
    const landed = (until, value) => until((now) => xOf(now) === now.tick * value);

    test.each([
      ['before', (player) => (player.setControl(speed, 7), player.run())],
      ['after', (player) => (player.run(), player.setControl(speed, 7))],
    ])('the past is kept, and a last move %s it holds too', async (_, finish) => {
      const { player, until, frame } = await pausedAfterPlaying(1000, RUNNER);
      player.setControl(speed, 3);
      await frame();
      finish(player);
      const view = await landed(until, 7);
      expect(view.length).toBeGreaterThanOrEqual(1000);
      expect(view.project.tuning).toEqual({ speed: 7 });
    });
  });

  test('a run that is shared during a rewrite is the rewritten one', async () => {
    const { player, until } = await pausedAfterPlaying(600);
    player.setControl(speed, 3);
    let parcel;
    void parcelWithRun(player).then((made) => (parcel = made));
    await until(() => parcel);
    const { run, divergence } = await playReplay(parcel.project, parcel.project.replay);
    expect([parcel.project.replay.tuning, divergence]).toEqual([{ speed: 3 }, undefined]);
    expect(run.hash()).toBe(player.view.hash);
  });

  test('a replay that is removed and put back is as stale as it was', async () => {
    const { player } = wholePlayer(await walked(100), useMadeUpClock());
    expect(hasStaleReplay(player.view.project)).toBe(false);
    edit(player, '* 1', '* 3');
    const { replay, ...without } = player.view.project;
    player.setProject(without);
    player.setProject({ ...without, replay });
    expect(hasStaleReplay(player.view.project)).toBe(true);
  });

  test('a slider bends a demonstration as it plays, and does not end it', async () => {
    const { player, until } = wholePlayer(await walked(4000), useMadeUpClock());
    await until(({ tick }) => tick > 100);
    player.setControl(speed, 4);
    expect(player.view.recordedTuning).toEqual({ speed: 4 });
    const view = await until((now) => xOf(now) === now.tick * 4 && now.rewriting === undefined);
    expect(view).toMatchObject({ state: 'running', source: 'demo', recordedTuning: { speed: 4 } });
    expect(view.tick).toBeGreaterThan(100);
  });

  test.each([false, true])(
    'while playing, an edit carries on only if asked to: %s',
    async (carriesOn) => {
      const { player, until } = wholePlayer(projectOf(WALKER), useMadeUpClock());
      player.setCarriesOn(carriesOn);
      await until(({ tick }) => tick > 150);
      edit(player, 'x = 0', 'x = 7');
      player.tryEdits();
      const view = await until((now) => xOf(now) === 7);
      expect([view.state, view.tick > 150]).toEqual(['running', carriesOn]);
    },
  );

  test('an edit that breaks the past is held back, and Run keeps the past through a syntax error', async () => {
    const { player, still, until } = await sharedAt(300, await walked(400));
    edit(player, 'readout(', "if (x > 200) throw 'far'; readout(");
    player.tryEdits();
    expect(await still()).toMatchObject({
      state: 'paused',
      tick: 300,
      heldBack: { message: 'far' },
    });
    edit(player, 'let x', 'let let');
    player.run();
    await until(({ state }) => state === 'error');
    player.run();
    await until(({ state }) => state === 'error');
    edit(player, '* 1', '* 2');
    player.run();
    expect(xOf(await until(({ tick }) => tick === 400))).toBe(800);
  });
});

describe('a run that goes wrong', () => {
  const FRAGILE = WALKER.replace('readout(', "if (x > 650) throw new Error('too far'); readout(");

  test('can be rewound, and gives a replay that meets the same error', async () => {
    const rig = await pausedAfterPlaying(Infinity, FRAGILE);
    const { player, still } = rig;
    const { tick, problem } = player.view;
    const replay = await recordingOf(rig);
    expect(replay).toMatchObject({
      ticks: tick,
      moment: tick,
      hashes: [[600, expect.any(String)]],
    });
    player.timeline.step(-1);
    expect(await still()).toMatchObject({ state: 'paused', tick: tick - 2, problem: undefined });
    player.timeline.step(1);
    expect(await still()).toMatchObject({ state: 'error', tick });

    const other = wholePlayer({ ...projectOf(FRAGILE), replay }, rig.frame);
    expect(await other.still()).toMatchObject({ state: 'error', tick, problem });
  });

  test('is played again by Run, which keeps its recording', async () => {
    const { player, until, still } = await pausedAfterPlaying(Infinity, FRAGILE);
    const { tick, length } = player.view;
    player.run();
    expect(await until(({ state }) => state === 'running')).toMatchObject({ tick: 2, length });
    expect(await still()).toMatchObject({ state: 'error', tick });
  });

  test('waits at the same moment once it is mended', async () => {
    const { player, until } = await pausedAfterPlaying(Infinity, FRAGILE);
    const { tick } = player.view;
    player.editFile('main.ts', WALKER);
    player.tryEdits();
    expect(await until(({ problem }) => !problem)).toMatchObject({ state: 'paused', tick });
  });

  test('a replay that differs says between which ticks, and plays on', async () => {
    const project = await walked(2000);
    const files = { 'main.ts': WALKER.replace('* 1', '* (an.tick > 700 ? 2 : 1)') };
    const { player } = await sharedAt(2000, { ...project, files });
    expect(player.view).toMatchObject({
      state: 'paused',
      tick: 2000,
      divergence: { from: 600, to: 1200 },
    });
  });

  test('a replay that differs only in its last ticks says so too', async () => {
    const project = await walked(700);
    const files = { 'main.ts': WALKER.replace('* 1', '* (an.tick > 690 ? 2 : 1)') };
    const { player } = await sharedAt(700, { ...project, files });
    expect(player.view.divergence).toEqual({ from: 600, to: 700 });
  });
});
