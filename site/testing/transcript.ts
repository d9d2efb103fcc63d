// A made-up session, with every kind of turn. It is long enough to be laid out lazily.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const fence = (info, code) => `\`\`\`${info}\n${code}\n\`\`\``;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i + 1));
const quote = (text) => text.replace(/^/gm, '> ');
const note = (kind, text, label = '') =>
  `<details data-log="${kind}">\n<summary>${label}</summary>\n\n${text}\n\n</details>`;
const call = (label, result, { diff = '', failed = false } = {}) =>
  [
    `<details data-log="tool"${failed ? ' data-failed' : ''}>`,
    `<summary><code>${escaped(label)}</code></summary>`,
    diff && `<pre data-input><code class="language-diff">${escaped(diff)}</code></pre>`,
    `<pre><code>${escaped(result)}</code></pre>`,
    '</details>',
  ].join('\n');

const KITE = `class Kite extends object
  new: (@x, @y) =>
    super 'kite'
    @timer\\after 0.5, -> print "up at #{@y}" -- a gust`;
const listing = (lines) =>
  lines.map((line, i) => `${String(i + 1).padStart(6)}→${line}`).join('\n');

const opening = [
  quote('The kite dives whenever the wind drops.\nCan you find out why?'),
  '<img data-log="image" src="kite.png">',
  note('thinking', 'Lift goes with the square of the wind, so a lull should matter a lot.'),
  'I will read the kite first, and then run its tests.',
  call('Read (kite.yue)', listing(KITE.split('\n'))),
  call(
    'Bash (make test)',
    '\x1b[32mok\x1b[0m climbs\n\x1b[1;31mnot ok\x1b[0m glides \x1b[97mwhite\x1b[30m black',
    { failed: true },
  ),
  call('Edit (wind.lua)', 'Done.', {
    diff: '@@ -1,3 +1,3 @@\n function lift(wind)\n-  return wind * wind\n+  return math.max(wind * wind, 4) -- a floor\n end',
  }),
  note(
    'agent',
    quote(
      `${quote('Find every use of lift.')}\n\n${call('Grep (lift)', 'wind.lua:1')}\n\nOnly the spinnaker uses it.`,
    ),
    'Find uses of lift',
  ),
  `## The cause\n\nLift had **no floor**. Press <kbd>R</kbd> to try it:\n\n${fence('yue', KITE)}`,
  quote('Check all the other files too.'),
  ...times(12, (n) =>
    call(
      `Read (part-${n}.lua)`,
      listing(
        times(120, (line) =>
          n === 11 && line === 90 ? 'local zeppelin = moored(true)' : `local link${line} = ${n}`,
        ),
      ),
      { failed: n === 9 },
    ),
  ),
  quote('[Request interrupted by user]'),
  quote(
    [
      'Here is my whole list.',
      ...times(40, (n) => `Wish ${n}: a longer tail.`),
      'And a windsock.',
    ].join('\n\n'),
  ),
  quote('This session is being continued from an earlier one.\nThe kite had no floor to its lift.'),
];

const exchange = (n) => [
  quote(`Tune gust ${n}, and keep the tail from tangling while you do.`),
  ...times(
    1 + (n % 5),
    (i) => `Try ${i}. ${'The string tightens and the tail follows it round. '.repeat(4 + (n % 7))}`,
  ),
  fence('lua', times(25, (i) => `gusts[${i}] = make_gust(${n}, 'north') -- steady`).join('\n')),
  call(`Bash (make gust-${n})`, 'Built.'),
];

const ending = [
  quote('Show it flying.'),
  note(
    'thinking',
    fence('ts run', "an.action(() => an.layer('a').circle(240, 135, 20, colors.blue));"),
  ),
  'That is all.',
];

export function writeTranscript(logs: string, exchanges = 50) {
  const head =
    'Title: Kite\nDate: 2020-01-01\n\n## Summary\n\nA made-up session about a kite.\n\n---';
  const turns = [...opening, ...times(exchanges, exchange).flat(), ...ending];
  writeFileSync(join(logs, 'kite.md'), `${[head, ...turns].join('\n\n')}\n`);
  // Noise, so that it is too large to be put in the page itself.
  const picture = Object.assign(new PNG({ width: 160, height: 90 }), {
    data: randomBytes(160 * 90 * 4),
  });
  writeFileSync(join(logs, 'kite.png'), PNG.sync.write(picture));
}
