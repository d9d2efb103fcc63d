import { expect, test, type Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { an } from '../api';
import { assetsWith, encodedTones, wav } from '../audio/testing/files';
import { newGame } from '../testing/game';

const RATE = 48_000;
const FRAME = 1 / 60;
/** The peak of a synth at volume 1. */
const LEVEL = 0.25;

const harness = buildSync({
  entryPoints: ['engine/host/testing/offline.ts'],
  bundle: true,
  write: false,
  globalName: 'offline',
}).outputFiles[0].text;

let page: Page;
test.describe.configure({ mode: 'default' });
test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  await page.addScriptTag({ content: harness });
});
test.afterAll(() => page.close());

/** The mixes of a game's first seconds, each with its real time. `ticks` pass every `gap` seconds. */
async function record(script: () => void, seconds: number, { files = {}, ticks = 2, gap = FRAME }) {
  const { simulation, run } = newGame(script, { assets: await assetsWith(files) });
  return Array.from({ length: Math.floor(seconds / gap) - 1 }, (_, frame) => {
    run(ticks);
    return [frame * gap, simulation.mix()];
  });
}

async function render(cues: unknown[], seconds: number, { files = {}, wakeAt = 0 } = {}) {
  const request = { cues, seconds, files, wakeAt, sampleRate: RATE };
  const { left, right, failures } = await page.evaluate((each) => offline.render(each), request);
  return { ...measures(left), right: measures(right), failures };
}

async function hear(script: () => void, seconds: number, options = {}) {
  return render(await record(script, seconds, options), seconds, options);
}

function measures(samples: Float32Array) {
  const part = (from = 0, to = Infinity) => samples.subarray(from * RATE, Math.min(to, 99) * RATE);
  const peak = (from?: number, to?: number) =>
    part(from, to).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  /** By the rising crossings of zero. */
  const hertz = (from: number, to: number) => {
    const rises = [...part(from, to)].flatMap((b, i, all) =>
      all[i - 1] < 0 && b >= 0 ? [i - b / (b - all[i - 1])] : [],
    );
    return ((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]);
  };
  /** The largest step from one sample to the next. A click is a large one. */
  const steepest = (from?: number) =>
    part(from).reduce(
      (most, sample, i, all) => Math.max(most, Math.abs(sample - (all[i - 1] ?? sample))),
      0,
    );
  /** When sound starts and stops, ignoring quiet of under 3 ms. */
  const spans = () => {
    const found: number[][] = [];
    samples.forEach((sample, i) => {
      if (Math.abs(sample) < 0.002) return;
      if (i / RATE - found.at(-1)?.[1] < 0.003) found.at(-1)[1] = i / RATE;
      else found.push([i / RATE, i / RATE]);
    });
    return found;
  };
  return { samples, peak, hertz, steepest, spans };
}

const sine = (hold: number, more = {}) =>
  an.audio.sound({ waveform: 'sine', attack: 0.005, hold, release: 0.005, ...more });
/** The steepest that a sine of this frequency is, with a little to spare. */
const smooth = (hertz: number, level = LEVEL) => (1.3 * level * 2 * Math.PI * hertz) / RATE;
const tone = (hertz: number) => (time: number) => 0.5 * Math.sin(2 * Math.PI * hertz * time);
/** A second at each of three frequencies, so that the pitch tells the position. */
const ladder = () => sine(3, { frequency: 200, arpeggio: [0, 12, 24], arpeggioStep: 1 });

test("pitch 2 doubles a tone's frequency and halves its length, as does a master pitch of 2", async () => {
  for (const [pitch, master, factor] of [
    [1, 1, 1],
    [2, 1, 2],
    [1, 2, 2],
  ]) {
    const heard = await hear(() => {
      an.audio.pitch = master;
      an.audio.play(sine(0.59), { pitch });
    }, 0.8);
    expect(heard.hertz(0.05, 0.25)).toBeCloseTo(440 * factor, 0);
    const [[start, end]] = heard.spans();
    expect(end - start).toBeCloseTo(0.6 / factor, 2);
  }
});

test('a playing voice follows its pitch, volume and pan without a click', async () => {
  const heard = await hear(() => {
    const voice = an.audio.play(sine(2, { frequency: 100 }));
    an.timer.after(0.3, () => Object.assign(voice, { pitch: 1.5, volume: 0.5 }));
    an.timer.after(0.6, () => (voice.pan = 1));
    an.timer.after(0.9, () => (voice.position = 0.1234));
    an.timer.after(1, () => voice.stop());
  }, 1.2);
  expect(heard.peak(0.2, 0.3)).toBeCloseTo(LEVEL, 2);
  expect(heard.peak(0.4, 0.6)).toBeCloseTo(LEVEL / 4, 2);
  expect(heard.hertz(0.4, 0.6)).toBeCloseTo(150, 0);
  expect(heard.peak(0.72)).toBeLessThan(0.001);
  expect(heard.right.peak(0.72, 1)).toBeGreaterThan(LEVEL / 4);
  expect(heard.right.peak(1.08)).toBe(0);
  expect(heard.right.steepest()).toBeLessThan(smooth(100));
});

test('sounds and music have their own volumes, under the master', async () => {
  const heard = await hear(() => {
    Object.assign(an.audio, { volume: 0.5, soundVolume: 2, musicVolume: 1 });
    an.timer.after(0.2, () => an.audio.play(sine(0.2)));
    an.timer.after(0.5, () => an.audio.playMusic(sine(0.2)));
  }, 0.8);
  expect(heard.peak(0.2, 0.45)).toBeCloseTo(LEVEL, 2);
  expect(heard.peak(0.5)).toBeCloseTo(LEVEL / 4, 2);
});

test('a crossfade takes one piece down as it brings the other up', async () => {
  const heard = await hear(() => {
    an.audio.playMusic(sine(3), { pan: -1 });
    an.timer.after(0.3, () => an.audio.playMusic(sine(3), { pan: 1, crossfade: 1 }));
  }, 1.5);
  const full = heard.peak(0.2, 0.3);
  for (const progress of [0.25, 0.5, 0.75, 1]) {
    const around = [0.32 + progress, 0.33 + progress];
    expect(heard.peak(...around) / full).toBeCloseTo(1 - progress, 1);
    expect(heard.right.peak(...around) / full).toBeCloseTo(progress, 1);
  }
});

test('files of each kind sound at their own pitch, level and length', async () => {
  const files = {
    ...encodedTones,
    '16.wav': wav(0.25, tone(440)),
    '24.wav': wav(0.25, tone(440), 24),
    'float.wav': wav(0.25, tone(440), 32, 3),
  };
  const names = Object.keys(files);
  const script = () =>
    names.forEach((name, i) => an.timer.after(0.2 + i * 0.4, () => an.audio.play(name)));
  const heard = await hear(script, 2.7, { files });
  expect(heard.spans()).toHaveLength(names.length);
  for (const [start, end] of heard.spans()) {
    // Chromium drops the last block of a Vorbis file that is only one page long.
    expect(Math.abs(end - start - 0.25)).toBeLessThan(0.02);
    expect(heard.hertz(start + 0.05, end - 0.05) / 440).toBeCloseTo(1, 2);
    expect(Math.abs(heard.peak(start + 0.05, end - 0.05) - 0.5)).toBeLessThan(0.08);
  }
});

test('a file that the browser cannot decode is reported once, and the rest plays', async () => {
  const files = { 'a.wav': wav(0.5) };
  const cues = await record(() => void [an.audio.play('a.wav'), an.audio.play(sine(1))], 0.5, {
    files,
  });
  const heard = await render(cues, 0.5, { files: { 'a.wav': new Uint8Array(50) } });
  expect(heard.failures).toEqual(["This browser cannot play 'a.wav', so it is silent."]);
  expect(heard.peak()).toBeCloseTo(LEVEL, 2);
});

test('a loop has no gap or click, even when the game runs at a third of its speed', async () => {
  const files = { 'hum.wav': wav(0.05, tone(200)) };
  const options = { files, ticks: 10, gap: 0.25 };
  const heard = await hear(() => void an.audio.playMusic('hum.wav'), 2, options);
  expect(heard.spans()).toHaveLength(1);
  expect(heard.hertz(0.5, 2)).toBeCloseTo(200, 2);
  expect(heard.steepest()).toBeLessThan(smooth(200, 0.5));
});

test('a steady synth loops without a dip or a click, though it ends in the middle of a cycle', async () => {
  const steady = { frequency: 401, attack: 0, release: 0 };
  const heard = await hear(() => void an.audio.play(sine(0.1, steady), { loop: true }), 0.6);
  const cycles = Array.from({ length: 300 }, (_, i) => 0.25 + i / 1000);
  expect(Math.min(...cycles.map((at) => heard.peak(at, at + 0.0013)))).toBeGreaterThan(0.9 * LEVEL);
  expect(heard.steepest(0.1)).toBeLessThan(smooth(401));
});

test("a playlist's tracks join without a gap", async () => {
  const files = { 'a.wav': wav(0.205, tone(200)), 'b.wav': wav(0.31, tone(200)) };
  const script = () => {
    const playlist = an.audio.playlist(['a.wav', 'b.wav']);
    an.timer.after(0.05, () => playlist.play());
  };
  const heard = await hear(script, 1.5, { files });
  expect(heard.spans()).toHaveLength(1);
  expect(heard.hertz(0.1, 1.4)).toBeCloseTo(200, 1);
  expect(heard.steepest()).toBeLessThan(smooth(200, 0.5));
});

test('sounds that begin and end between two mixes are heard once each, and keep their rhythm', async () => {
  const rattle = () => an.timer.every(0.025, () => an.audio.play(sine(0)), { times: 12 });
  const script = () => an.timer.after(0.1, rattle);
  const starts = (await hear(script, 0.7, { ticks: 10, gap: 10 / 120 })).spans().map(([at]) => at);
  expect(starts).toHaveLength(12);
  starts.slice(1).forEach((at, i) => expect(at - starts[i]).toBeCloseTo(0.025, 3));
});

test('woken late, it joins the music where the game has got to', async () => {
  const heard = await hear(() => void an.audio.playMusic(ladder()), 2.4, { wakeAt: 1.5 });
  expect(heard.peak(0, 1.5)).toBe(0);
  expect(heard.hertz(1.6, 1.95)).toBeCloseTo(400, 0);
  expect(heard.hertz(2.1, 2.3)).toBeCloseTo(800, 0);
});

test('a pause silences it, and it carries on from the same place', async () => {
  const cues = await record(() => void an.audio.playMusic(ladder()), 1.4, {});
  const later = cues.slice(42).map(([time, mix]) => [time + 0.8, mix]);
  const heard = await render([...cues.slice(0, 42), [0.7, 'pause'], ...later], 2.2);
  expect(heard.peak(0.75, 1.5)).toBe(0);
  expect(heard.hertz(1.55, 1.78)).toBeCloseTo(200, 0);
  expect(heard.hertz(1.9, 2.1)).toBeCloseTo(400, 0);
  expect(heard.steepest()).toBeLessThan(smooth(400));
});

test('it follows a jump back in game time, and falls silent when mixes stop coming', async () => {
  const mixes = (await record(() => void an.audio.playMusic(ladder()), 2.5, {})).map(([, m]) => m);
  const order = [...mixes.slice(125, 143), ...mixes.slice(30, 48)];
  const heard = await render(
    order.map((mix, frame) => [frame * FRAME, mix]),
    2,
  );
  expect(heard.hertz(0.1, 0.28)).toBeCloseTo(800, 0);
  expect(heard.hertz(0.4, 0.6)).toBeCloseTo(200, 0);
  expect(heard.peak(1.8)).toBeLessThan(0.001);
});

test('a song plays its notes in tune and in time, round and round', async () => {
  const tracks = [{ notes: 'A4 . E5 -', waveform: 'sine', release: 0.01 }];
  const heard = await hear(() => void an.audio.playMusic(an.audio.song({ tracks })), 1.4);
  const [first, second, third] = heard.spans();
  expect(heard.hertz(...first)).toBeCloseTo(440, 0);
  expect(heard.hertz(...second)).toBeCloseTo(659.3, 0);
  expect(second[0] - first[0]).toBeCloseTo(0.5, 2);
  expect(second[1] - second[0]).toBeCloseTo(0.41, 2);
  expect(third[0] - first[0]).toBeCloseTo(1, 2);
});

test("a synth's options shape its sound", async () => {
  const synth = (options: object) =>
    hear(() => an.timer.after(0.1, () => an.audio.play(sine(0.39, options))), 0.7);
  expect((await synth({ slide: -24 })).hertz(0.3, 0.34) / 220).toBeCloseTo(1, 1);
  const siren = await synth({ vibrato: 12, vibratoRate: 2.5 });
  expect(siren.hertz(0.2, 0.24) / siren.hertz(0.4, 0.44)).toBeGreaterThan(3.5);
  expect((await synth({ lowpass: 110 })).peak(0.2, 0.4)).toBeCloseTo(LEVEL / 16, 2);
  expect((await synth({ highpass: 1760 })).peak(0.2, 0.4)).toBeCloseTo(LEVEL / 16, 2);
  expect((await synth({ tremolo: 1, tremoloRate: 2.5 })).peak(0.31, 0.33)).toBeLessThan(0.01);
  expect((await synth({ noise: 1 })).steepest()).toBeGreaterThan(LEVEL);
  expect((await synth({ hold: 0.02, echo: 0.1 })).spans()).toHaveLength(4);
  for (const waveform of ['triangle', 'square', 'saw']) {
    const heard = await synth({ waveform, duty: 0.25, distortion: 0.2 });
    expect(heard.hertz(0.2, 0.4)).toBeCloseTo(440, 0);
    expect(heard.peak(0.2, 0.4)).toBeCloseTo(LEVEL, 1);
  }
});

test('bits and downsample turn a wave into steps', async () => {
  const levels = async (options: object) => {
    const { samples } = await hear(() => void an.audio.play(sine(1), options), 0.6);
    const part = samples.subarray(0.4 * RATE, 0.5 * RATE);
    return part.filter((sample, i) => Math.abs(sample - part[i - 1]) > 1e-4).length / part.length;
  };
  expect(await levels({})).toBeGreaterThan(0.95);
  expect(await levels({ bits: 4 })).toBeLessThan(0.2);
  expect(await levels({ downsample: 10 })).toBeLessThan(0.25);
});

test('a hundred loud voices at once stay within full scale', async () => {
  const heard = await hear(() => {
    const loud = sine(1, { volume: 2 });
    for (let i = 0; i < 100; i++) an.audio.play(loud, { loop: true, volume: 1000 });
  }, 0.5);
  expect(heard.peak()).toBeGreaterThan(0.5);
  expect(heard.peak()).toBeLessThanOrEqual(1);
});

test('it survives mixes that make no sense, and then plays a good one', async () => {
  const cues = await record(() => an.timer.after(0.6, () => an.audio.play(sine(1))), 1, {});
  const good = cues.at(-1)[1].voices[0];
  const junk = [undefined, null, NaN, -1, 1e308, -Infinity, 'x', [], {}, true];
  const recipes = ['', 'null', '{"file":"__proto__"}', '{"synth":{"hold":1e9}}', '{"score":7}'];
  const forge = (voices: unknown) => ({ time: 0, hasSounds: true, voices, upcoming: recipes });
  const forged = [
    ...junk.slice(0, 3),
    ...junk.map((value, i) =>
      forge(Object.keys(good).map((key, j) => ({ ...good, id: -i * 99 - j, [key]: value }))),
    ),
    forge(junk),
    forge(recipes.map((recipe, id) => ({ ...good, id: id + 50, recipe }))),
    forge(Array.from({ length: 2000 }, (_, id) => ({ ...good, id: id + 99, gain: 1e9 }))),
  ];
  forged.forEach((mix, frame) => (cues[frame][1] = mix));
  const heard = await render(cues, 1);
  expect(heard.peak()).toBeLessThanOrEqual(1);
  expect(heard.peak(0.5, 0.6)).toBe(0);
  expect(heard.hertz(0.7, 0.9)).toBeCloseTo(440, 0);
});
