import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';

const { Color, flattenColors, getContrast } = axe.commons.color;
const GROUNDS = ['page', 'raised', 'code-background'];
const WASHES = ['wash', 'danger-wash', 'selection'];

const themes = readFileSync(new URL('theme.css', import.meta.url), 'utf8')
  .split(':root')
  .slice(1);

// A page has only some of these pairs at a time: a comment on the line of an error, say.
test.each(['dark', 'light'].map((name, index) => [name, themes[index]]))(
  'in the %s theme, every ink has a contrast of 4.5 on every ground, washed or not',
  (_, css) => {
    const colours = Object.fromEntries(
      [...css.matchAll(/--([\w-]+): (#\w+)/g)].map(([, name, hex]) => [
        name,
        new Color().parseString(hex),
      ]),
    );
    const inks = Object.keys(colours).filter(
      (name) => ![...GROUNDS, ...WASHES, 'line'].includes(name),
    );
    expect(inks).toContain('code-token-comment');
    for (const ground of GROUNDS) {
      for (const wash of [ground, ...WASHES]) {
        const behind = flattenColors(colours[wash], colours[ground]);
        const faint = inks.filter((ink) => getContrast(behind, colours[ink]) < 4.5);
        expect(faint, `${wash} on ${ground}`).toEqual([]);
      }
    }
  },
);
