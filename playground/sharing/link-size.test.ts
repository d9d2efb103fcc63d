import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { readProject } from '../headless/read-project';
import { keyboardPlay, madeUpReplay, mousePlay } from '../testing/human-input';
import { baseFingerprint, fingerprint } from './fingerprint';
import { makeLink } from './make-link';

const game = readProject('content/games/orblike', { withReplay: false }).project;
const { title, tuning } = game;
const prints = { fingerprint: fingerprint(game), baseFingerprint: baseFingerprint(game) };

beforeAll(() => {
  vi.stubGlobal('document', { querySelector: () => null });
  vi.stubGlobal('fetch', async () => Response.json([{ id: 'games/a', title, tuning, ...prints }]));
});
afterAll(() => vi.unstubAllGlobals());

test.each([
  ['the keyboard', 1000, 'short', keyboardPlay],
  ['the keyboard', 1000, 'full', keyboardPlay],
  ['the mouse', 8000, 'short', mousePlay],
  ['the mouse', 8000, 'full', mousePlay],
])('a minute of %s adds under %i characters to a %s link', async (name, limit, kind, play) => {
  const project = kind === 'short' ? game : { ...game, title: 'Mine' };
  const before = await makeLink(project, '/');
  const added = [];
  for (let seed = 1; seed <= 10; seed++) {
    const link = await makeLink({ ...project, replay: madeUpReplay(play(60, seed), 60) }, '/');
    expect(link.short).toBe(kind === 'short');
    added.push(link.fragment.length - before.fragment.length);
  }
  // The manual quotes these.
  console.log(`${name}, ${kind} link: ${Math.min(...added)} to ${Math.max(...added)} characters`);
  expect(Math.max(...added)).toBeLessThan(limit);
});
