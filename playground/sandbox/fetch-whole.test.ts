import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchWasm } from './fetch-whole';

test('WebAssembly that is cut short is refused, and the next try goes past the cache', async () => {
  const whole = readFileSync('node_modules/box2d-wasm/dist/umd/Box2D.wasm');
  // The browser has kept a bad copy.
  vi.stubGlobal(
    'fetch',
    async (_, { cache }) => new Response(cache === 'reload' ? whole : whole.subarray(0, -1)),
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  await expect(fetchWasm('a.wasm')).rejects.toThrow('cut short');
  expect((await fetchWasm('a.wasm')).byteLength).toBe(whole.length);
});
