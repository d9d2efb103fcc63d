import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { folderWith } from '../../../playground/testing/folder';
import { Cage } from './cage';
import { FINDINGS } from './findings';
import { inputOf, mutant, targets } from './targets';

const cage = new Cage({ seconds: 5, megabytes: 512 });
afterAll(() => cage.close());

test.each(Object.keys(targets))('%s: samples are read, and mutants find no fault', async (name) => {
  for (const sample of targets[name].samples)
    expect(await cage.run(name, inputOf(name, sample))).toMatchObject({ outcome: 'read' });
  for (let seed = 1; seed <= 25; seed++) {
    const { outcome, message } = await cage.run(name, mutant(name, seed, 2048).bytes);
    expect(outcome, `seed ${seed}: ${message}`).not.toBe('fault');
  }
});

test.each(FINDINGS)('%s: %s', async (name, _, input, refusal) => {
  expect(await cage.run(name, Buffer.from(input()))).toMatchObject(
    refusal
      ? { outcome: 'refused', message: expect.stringContaining(refusal) }
      : { outcome: 'read' },
  );
});

test('the cage ends a loop and a hoard, and then goes on', async () => {
  const folder = folderWith({
    'worker.js': `import { parentPort } from 'node:worker_threads';
      parentPort.on('message', ({ target }) => parentPort.postMessage({ outcome: (0, eval)(target) }));
      parentPort.postMessage('ready');`,
  });
  const caged = async (caps, code) => {
    const small = new Cage({ seconds: 60, megabytes: 16, ...caps }, join(folder, 'worker.js'));
    const { message } = await small.run(code, new Uint8Array());
    const { outcome } = await small.run('"read"', new Uint8Array());
    await small.close();
    return `${message}, then ${outcome}`;
  };
  const hoard = (item) => `for (const all = []; ; ) all.push(${item})`;
  expect(await caged({ seconds: 0.2 }, 'for (;;);')).toMatch(/time, then read/);
  expect(await caged({}, hoard('{}'))).toMatch(/memory, then read/);
  expect(await caged({}, hoard('Buffer.alloc(1e5, 1)'))).toMatch(/cap on memory, then read/);
});
