import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('globals.d.ts declares exactly what api.ts exports', () => {
  const exported = [...readFileSync('engine/api.ts', 'utf8').matchAll(/\{([^}]*)\}/g)]
    .flatMap(([, names]) => names.split(','))
    .map((name) => name.replace('type ', '').trim())
    .filter(Boolean);
  const declared = [
    ...readFileSync('engine/globals.d.ts', 'utf8').matchAll(/export import (\w+)/g),
  ];
  expect(declared.map(([, name]) => name).sort()).toEqual(exported.sort());
});
