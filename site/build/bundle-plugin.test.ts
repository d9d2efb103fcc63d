import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { transform } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as portable from '../../engine/math/portable';
import { bundle } from './bundle-plugin';
import { dropUnseenNames } from './unseen-names';

test('bundled maths gives the same bits as the packages do', async () => {
  const { code } = await bundle(join(process.cwd(), 'engine/math/portable.ts'), 'cjs');
  const module = {};
  runInNewContext(code, { module });
  const anyNumber = fc.oneof(
    fc.double(),
    fc.integer().map((n) => n / 2 ** 28),
  );
  fc.assert(
    fc.property(anyNumber, anyNumber, (x, y) => {
      const results = (maths) => Object.keys(portable).map((name) => maths[name](x, y));
      expect(results(module.exports)).toEqual(results(portable));
    }),
    { numRuns: 1000 },
  );
});

test('a function keeps its name unless it is only ever called', async () => {
  const source = `(() => {
    function helper() { return 1; }
    function listed() { return helper(); }
    function passed() {}
    function asked() {}
    class Kite {}
    const nameOf = (value) => value.name;
    names.push({ listed }.listed.name, nameOf(passed), asked.name, new Kite().constructor.name);
  })()`;
  const named = await transform(source, { keepNames: true });
  const { code } = await transform(dropUnseenNames(named.code), { minify: true });
  const names = [];
  runInNewContext(code, { names });
  expect(names).toEqual(['listed', 'passed', 'asked', 'Kite']);
  expect(code).not.toContain('helper');
});
