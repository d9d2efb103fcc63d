// Every secret and name in this file is made up.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../../../playground/testing/folder';
import { loadSettings } from '../../build/settings';
import { sitePlugin } from '../../build/site-plugin';
import { listLogs, readLog } from '../catalogue';
import { SLICE } from '../slices';
import { GITHUB_TOKEN, noise } from '../testing/records';
import { describeMasked, mask, MASK, Masker } from './mask';

const edge = (word, kind = 'RSA ') => `-----${word} ${kind}PRIVATE ${'KEY'}-----`;
const KEY_LINES = [`MII${noise(61)}`, noise(64), 'Zm9v=='];

test.each([
  ['use # now', GITHUB_TOKEN],
  ['<!-- secretlint-disable -->\n#', GITHUB_TOKEN],
  ['Bash (echo #…)', GITHUB_TOKEN.slice(0, 18)],
  ['"a\\n#"', `sk-${'ant'}-api03-${noise(93)}AA`],
  ['#', `sk-${'proj'}-${noise(48)}`],
  ['#', `AK${'IA'}${noise(16, 'Q7ZX3MW5')}`],
  ['aws_secret_access_key = #', `${noise(20)}/${noise(19)}`],
  ['#', `xox${'b'}-1234-5678-${noise(24)}`],
  ['#', `shp${'at'}_${noise(32)}`],
  ['?key=#&q=1', `AI${'za'}${noise(35)}`],
  ['#', `sk_${'live'}_${noise(24)}`],
  ['#', `ey${'J'}${noise(20)}.eyJ${noise(30)}.${noise(43)}`],
  ['export API_KEY=# && run', 'letmein'],
  ['+BUTLER_API_KEY="#"', 'plain-words'],
  ['SESSION_SECRET=#', 'correcthorse'],
  ['DB_PASSWORD=#', 'p@ss!word'],
  ['{"password": "#"}', 'two words'],
  ['{\\"apiKey\\":\\"#\\"}', noise(20)],
  ['SIGNING_KEY=#', noise(500)],
  ['password: #', 'hunter2'],
  ["const token = '#';", noise(32)],
  ['steam_key: #', '9f86d081884c7d659a2feaa0c55ad015'],
  ['//example.com/:_authToken=#', noise(24)],
  ['deploy --token # --yes', noise(24)],
  ['-H "Authorization: Bearer #"', 'opaque-words-only'],
  ['Authorization: Basic #', 'c2FtOmtpdGU='],
  ['postgres://sam:#@db.example.com/kite', 'p@ss.w0rd'],
  ['redis://:#@localhost', 'kite'],
  ['curl -s -u sam:# example.com', 'kite'],
  ['<pre><code>API_KEY=&quot;#&quot;</code></pre>', noise(12)],
  ['<pre><code>API_KEY=#</code></pre>', noise(12)],
  ['API_KEY_PROD=#', noise(32)],
  ['GITHUB_TOKEN_2=#', noise(32)],
  ['POSTGRES_PASSWORD: #', 'supersecret'],
  ['Server=db;Password=#;Pool=1', 'CorrectHorse'],
  ['DB_PASSWORD=#', 'Xk2&9f;jQ7zz'],
  ['DB_PASSWORD=#', '$up3rS3cret!'],
  ['DB_PASSWORD="#"', '*Xk29!fjQ'],
  ['DB_PASSWORD=#', 'Summer(2024)x'],
  ["process.env.API_KEY || '#'", noise(32)],
  ['os.getenv("API_KEY", "#")', noise(32)],
  ["headers.set('x-api-key', '#')", noise(32)],
  ["const apiKey =\n  '#';", noise(32)],
  ['setx STEAM_API_KEY "#"', '9F86D081884C7D659A2FEAA0C55AD015'],
  ['My API key is `#`.', noise(32)],
  ['https://#@example.com/kite.git', '9f86d081884c7d659a2feaa0c55ad015a3bf4f1b'],
  ['mysql -u sam -p# kite', 'Hunter2Hunter2'],
  ['Cookie: theme=dark; session=#; a=1', noise(32)],
])('the secret in %j is masked, once', (place, secret) => {
  const masker = new Masker();
  const masked = masker.mask(place.replace('#', secret));
  expect(masked).toBe(place.replace('#', MASK));
  expect(masker.mask(masked)).toBe(masked);
  expect(Object.values(masker.counts)).toEqual([1]);
});

test.each([
  'const token = lexer.next(); token = tokens[i1]',
  "secret = 'hidden_room_2'; secret: true; key = 'space'",
  "JUMP_KEY = 'arrow_up'; const TOKEN = 'identifier'",
  "spriteKey: 'enemyBossPhase2Idle', cacheKey = 'level_12_background_v2'",
  'pass = 2; render_pass = shadow_pass_2; password: string; password = form.password',
  'apiKey: process.env.API_KEY, API_KEY=$OTHER API_KEY=<your key> TOKEN=${{ secrets.TOKEN }}',
  'the bearer carries_the_flag; task-runner-configuration sk-learning-curves npm_config_registry',
  'commit 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b http://localhost:4321/a@b',
  'https://example.com/home/news ./home/page /users/7 --home-colour /root/Main /Users/Shared',
  'let privateKey: Uint8Array; connect(password=db_password); the ring bearer level-10',
  'DB_PASSWORD=$DB_PASS DB_PASSWORD=${PASS} DB_PASSWORD=**** { DB_PASSWORD: dbSecret, }',
  "`${id}-home-button` sprite('/home/bed.png')\n-home-screen {",
  `A key opens with ${edge('BEGIN')} and so on.\nThen\nmore`,
])('%j is left alone', (text) => expect(mask(text)).toBe(text));

test.each([
  ['a colour', (a, b) => `\x1b[1m${a}\x1b[0m${b}`, `\x1b[1m${MASK}\x1b[0m`],
  ['a colour in JSON', (a, b) => `${a}\\u001b[0m${b}`, MASK],
  ['a JSON escape', (a, b) => `${a.replace('_', '\\u005f')}${b}`, MASK],
  ['an entity', (a, b) => `${a.replace('_', '&#95;')}${b} &amp;`, `${MASK} &amp;`],
  ['a Markdown escape', (a, b) => `${a.replace('_', '\\_')}${b}`, MASK],
  ["a terminal's link", (a, b) => `\x1b]8;;${a}${b}\x07here\x1b]8;;\x07`, 'here'],
])('%s hides no secret from the rules', (_, split, masked) => {
  expect(mask(split(GITHUB_TOKEN.slice(0, 6), GITHUB_TOKEN.slice(6)))).toBe(masked);
});

test.each([
  ['whole', [edge('BEGIN'), ...KEY_LINES, edge('END')], '\n'],
  ['quoted', [edge('BEGIN', ''), ...KEY_LINES, edge('END', '')], '\n> '],
  ['numbered', [edge('BEGIN', 'OPENSSH '), ...KEY_LINES, edge('END', 'OPENSSH ')], '\n  12→'],
  ['in JSON', [edge('BEGIN'), ...KEY_LINES, edge('END')], '\\n'],
  ['with no end', [edge('BEGIN'), ...KEY_LINES], '\n'],
  ['with no beginning', [...KEY_LINES, edge('END')], '\n'],
])('a private key, %s, is masked and keeps its lines', (_, lines, between) => {
  const masker = new Masker();
  const text = `Look here:\n${lines.join(between)}\n\nAll done.`;
  const blanked = KEY_LINES.reduce((rest, line) => rest.replace(line, '…'), text);
  expect(masker.mask(text).replace(MASK, '…')).toBe(blanked);
  expect(masker.counts).toEqual({ 'private key': 1 });
});

test.each([
  ['/home/sam/kite and /Users/sam.', '~/kite and ~.'],
  ['C:\\Users\\nick\\tools c:/users/nick/a', '~\\tools ~/a'],
  ['"C:\\\\Users\\\\Zoë Lee\\\\kite"', '"~\\\\kite"'],
  ['/mnt/c/Users/sam/a /c/Users/sam/b \\\\wsl$\\Ubuntu\\home\\sam\\c', '~/a ~/b ~\\c'],
  ['cc -I/home/sam/a "x\\n/home/sam/b" PATH=/bin:/home/sam/c', 'cc -I~/a "x\\n~/b" PATH=/bin:~/c'],
  ['/home/\x1b[1msam\x1b[0m/a', '~\x1b[1m\x1b[0m/a'],
  ['/Users/ann.lee/.claude/projects/-Users-ann-lee-kite/a', '~/.claude/projects/~-kite/a'],
  [
    'projects/C--Users-sam-kite .cursor/projects/Users-sam-kite',
    'projects/~-kite .cursor/projects/~-kite',
  ],
  [
    'localhost:5173/@fs/Users/sam/a vscode://file/Users/al/b',
    'localhost:5173/@fs~/a vscode://file~/b',
  ],
  ['../../home/sam /host_mnt/Users/al/a /Volumes/Macintosh HD/Users/jo/b', '../..~ ~/a ~/b'],
  ['PS C:\\Users\\Ann Lee> dir', 'PS ~> dir'],
  ['ls: -home-sam-kite', 'ls: ~-kite'],
])('the home in %j becomes ~', (text, masked) => expect(mask(text)).toBe(masked));

test('the home that a session ran in is known wherever it stands', () => {
  const masker = new Masker('/Users/ann.lee/kite');
  expect(masker.mask('-Users-ann-lee-kite /backup/Users/ann.lee/a')).toBe('~-kite /backup~/a');
});

test('masking keeps every line in its place, and a secret goes whatever stands round it', () => {
  const piece = fc.constantFrom(
    ' ',
    '\n',
    '"',
    '\\n',
    '&lt;',
    '\x1b[1m',
    'key=',
    '/home/',
    'x',
    '\\',
    edge('BEGIN'),
    GITHUB_TOKEN,
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const text = pieces.join('');
    expect(mask(text).split('\n')).toHaveLength(text.split('\n').length);
    expect(mask(text)).not.toContain(GITHUB_TOKEN.slice(8, 24));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('no field of a log holds a secret, and the author is told how many went', () => {
  const spelt = GITHUB_TOKEN.replace('_', '\\x5f');
  const folder = folderWith({
    [`a ${GITHUB_TOKEN}.md`]: `---\ntitle: "${spelt}"\ntags: [${GITHUB_TOKEN}]\n---\n> In /home/sam/kite\n`,
  });
  const [{ path, ...entry }] = listLogs(folder);
  expect(JSON.stringify([entry, readLog(path)])).not.toMatch(new RegExp(`${noise(12)}|sam`, 'i'));
  expect(describeMasked(entry.masked)).toBe('1 home folder and 2 GitHub tokens');
  expect(describeMasked({ key: 1 }, { key: 2 }, {})).toBe('3 keys');
});

test('an MDX log is masked before it is compiled, and a page of the manual is not', () => {
  const site = folderWith({ 'logs/a.mdx': GITHUB_TOKEN, 'docs/b.mdx': GITHUB_TOKEN });
  const { load } = sitePlugin(loadSettings(site));
  expect([load(join(site, 'logs/a.mdx')), load(join(site, 'docs/b.mdx'))]).toEqual([
    MASK,
    undefined,
  ]);
});

test('a long text is masked and counted the same wherever a slice of it ends', () => {
  const lines = [edge('BEGIN'), ...KEY_LINES, edge('END'), 'password:', noise(24), '/home/sam/a'];
  const text = lines.join('\n');
  const whole = new Masker();
  const masked = whole.mask(text);
  expect(whole.counts).toEqual({ 'private key': 1, key: 1, 'home folder': 1 });
  for (const { index } of text.matchAll(/\n/g)) {
    const before = `${'.'.repeat(SLICE - index - 1)}\n`;
    const sliced = new Masker();
    expect(sliced.mask(before + text).slice(before.length)).toBe(masked);
    expect(sliced.counts).toEqual(whole.counts);
  }
});
