import { expect, test } from 'vitest';
import { MAX_CONSOLE_LINES, MAX_TEXT_LENGTH } from '../runtime/console-lines';
import { Reporter } from './reporter';

test.each([
  [1, 10, 1600],
  [10, 5000, 1200],
])(
  'a minute of %i lines of %i characters in every tick goes out in under %i batches',
  (lines, length, most) => {
    const batches = [];
    let now = 0;
    const reporter = new Reporter(
      (message) => batches.push(message.lines),
      () => now,
    );
    const filler = 'x'.repeat(length);
    for (let tick = 0; tick < 7200; tick++, now += 1000 / 120) {
      for (let i = 0; i < lines; i++)
        reporter.print({ level: 'log', text: `${tick} ${i} ${filler}` });
    }
    expect(batches.length).toBeLessThan(most);
    expect(Math.max(...batches.map((batch) => batch.length))).toBeLessThanOrEqual(
      MAX_CONSOLE_LINES,
    );
    expect(batches.at(-1)[0].text.length).toBeLessThanOrEqual(MAX_TEXT_LENGTH);
  },
);

test.each([
  [{ kind: 'button', name: 'x'.repeat(4001) }, 'at most 4000 characters'],
  [{ kind: 'choice', name: 'a', choices: ['x'.repeat(4001)] }, 'at most 4000 characters'],
  [
    { kind: 'choice', name: 'a', choices: Array(1001).fill('x') },
    'a can have at most 1000 choices',
  ],
])('a control that the page would refuse names its limit', (control, limit) => {
  const reporter = new Reporter(expect.unreachable, () => 0);
  expect(() => reporter.flush({ engine: { panel: { controls: [control] } } })).toThrow(limit);
});
