import { expect, test, vi } from 'vitest';
import { captureClip } from './capture';

const CLIP = { from: 0, to: 16, rate: 30, scale: 2, format: 'gif' };

/** Films a player that stands at tick 100. `meanwhile` runs as each frame has been encoded. */
function film(meanwhile = () => {}) {
  const stop = new AbortController();
  const player = { view: { project: {}, state: 'paused', tick: 100 } };
  const set = (changes) => void (player.view = { ...player.view, ...changes });
  player.timeline = {
    seek: (tick) => set({ tick }),
    pictureAt: vi.fn(async (tick) => (set({ tick }), { tick, width: 4, height: 3 })),
  };
  const added = [];
  const encoder = {
    start: async () => {},
    add: async ({ tick }) => void added.push(tick),
    finish: async () => 'file',
  };
  const onProgress = () => meanwhile({ set, stop, player, encoder });
  const done = captureClip(player, CLIP, { encoder, signal: stop.signal, onProgress });
  return { done, player, added };
}

test('every frame is encoded in order, and the playhead goes back', async () => {
  const { done, player, added } = film();
  expect(await done).toEqual({ width: 8, height: 6, file: 'file' });
  expect([added, player.view.tick]).toEqual([[4, 8, 12, 16], 100]);
});

test('Cancel does not wait for a busy encoder', async () => {
  const { done, player } = film(({ stop, encoder }) => {
    encoder.add = () => new Promise(() => stop.abort());
  });
  await expect(done).rejects.toThrow('aborted');
  expect(player.view.tick).toBe(100);
});

test.each([
  [{ tick: 50 }, 50],
  [{ state: 'running' }, 8],
  [{ project: {} }, 8],
])(
  'a reader who changes %j between frames stops it, and keeps the playhead',
  async (change, tick) => {
    const { done, player, added } = film(({ set }) => set(change));
    await expect(done).rejects.toThrow('played, moved or changed');
    expect([added, player.view.tick]).toEqual([[4], tick]);
  },
);

test("a game that breaks on the way gives the game's error", async () => {
  const { done } = film(({ set, player }) => {
    player.timeline.pictureAt.mockImplementation(async () => {
      set({ state: 'error', problem: { message: 'Oh no' } });
      throw new Error('stopped');
    });
  });
  await expect(done).rejects.toThrow('Oh no');
});
