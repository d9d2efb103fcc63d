// Each of these once hung a parser, blew it up or made it throw an error that was not its own.
import { crc32, deflateRawSync } from 'node:zlib';
import { handMadeZip } from '../../../playground/testing/hand-made-zip';
import { assistant, call, jsonl, user } from '../../logs/testing/records';
import { packedReplay } from './project-targets';

/** With no refusal, it must be read. */
type Finding = [parser: string, what: string, input: () => string | Buffer, refusal?: string];

const json = JSON.stringify;
const list = <Item>(length: number, make: (n: number) => Item) =>
  Array.from({ length }, (_, n) => make(n));
const times = (count: number, make: (n: number) => string) => list(count, make).join('');
const deep = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

const zip = (files: Record<string, string>) =>
  handMadeZip(Object.entries(files).map(([name, data]) => ({ name, data })));
const luaZip = (main: string, others = []) =>
  handMadeZip([{ name: 'main.lua', data: main }, ...others]);
const empty = (name: string) => ({ name, packed: Buffer.alloc(0) });
const replayFile = (more: object) =>
  json({ format: 1, seed: 1, tuning: {}, ticks: 400_000, hashes: {}, input: [], ...more });
const session = (...records: unknown[]) => jsonl(user('Fly'), ...records);
const calling = (name: string, input: unknown) => session(assistant([call('a', name, input)]));
const tool = (label: string, listing: string) =>
  `<details data-log="tool">\n<summary>${label}</summary>\n${listing}</code></pre>\n</details>`;

// prettier-ignore
export const FINDINGS: Finding[] = [
  ['link', 'millions of assets', () => deflateRawSync(`{"assets":[${'0,'.repeat(6e6)}0]}\n`), 'damaged'],
  ['short-link', 'a vast name in every event', () => Buffer.concat([Buffer.from('{}\n'), packedReplay({ head: json([1, {}, 400_000, null, []]), hashes: 'a'.repeat(667 * 8), words: json([[['push', 'a'.repeat(1e6)]], []]), numbers: ['\x01'.repeat(1e5), '', '', ''] })]), 'names are too long'],
  ['replay', 'countless kinds of event', () => replayFile({ input: list(190_000, (n) => [2 * n + 1, ['push', `${n}`]]) }), 'over 2000 kinds'],
  ['replay', 'a vast key', () => replayFile({ ['a'.repeat(5000)]: 1 }), 'Unrecognized key'],
  ['zip', 'a million controls', () => zip({ 'main.ts': '', 'project.json': `{"controls":[${'0,'.repeat(1e6)}0]}` }), 'too many values'],
  ['zip', 'large scripts without number', () => { const data = Buffer.from(`--${'a'.repeat(1e6)}`); const script = { packed: deflateRawSync(data), size: data.length, crc: crc32(data) }; return luaZip(times(2000, (n) => `require 'm${n}'`), list(2000, (n) => ({ name: `m${n}.lua`, ...script }))); }, '2 MB of source'],
  ['zip', 'many search paths and modules', () => luaZip(times(8000, (n) => `require 'm${n}' a = '${n}/?.lua' `))],
  ['zip', 'strings of question marks', () => luaZip(times(4000, (n) => `a = '${n}${'?'.repeat(240)}' `))],
  ['zip', 'many prefixes and files', () => luaZip(times(20_000, (n) => `a = 'p${n}/' `), list(15_000, (n) => empty(`Q${n}.exe1`)))],

  ['markdown', 'countless keys in its front matter', () => `---\n${times(40_000, (n) => `k${n}: a\n`)}---\n`, 'front matter can be up to'],
  ['markdown', 'front matter nested deep', () => `---\na: ${deep(5000)}\n---\n`, 'nested too deep'],
  ['markdown', 'countless tags', () => `Title: A\nTags: ${times(10_000, (n) => `t${n},`)}\n\nA`],
  ['markdown', 'a vast date', () => `Date: 2026${'-03'.repeat(1000)}\n`, 'not a clear date'],
  ['markdown', 'a vast option of a fence', () => `\`\`\`ts run ${'a'.repeat(5000)}\n\`\`\``, 'no option'],
  ['markdown', 'open quotes after a fence', () => `\`\`\`a ${'“'.repeat(1e5)} "${'\\"'.repeat(1e5)}\n\`\`\``],
  ['markdown', 'sub-agents within sub-agents', () => '<div data-log="agent">'.repeat(5000)],
  ['markdown', 'calls that open after U+2028', () => '<details><summary><code>\u2028'.repeat(20_000)],
  ['markdown', 'ever shorter fences', () => `<!-- -->\n${times(1300, (n) => `${'`'.repeat(1303 - n)}a\n`)}${'\n'.repeat(5e5)}`],
  ['markdown', 'ever longer tilde fences', () => `${times(2200, (n) => `${'~'.repeat(n + 3)}\n`)}${'\n'.repeat(5e5)}`],
  ['markdown', 'tags that never pair', () => `a ${'<b>'.repeat(5e4)}${'</i>'.repeat(5e4)}`],
  ['markdown', 'a wide table of short rows in every turn', () => `> a\n\n${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'a\n'.repeat(250)}\n`.repeat(80)],
  ['markdown', 'pictures whose addresses never close', () => `A\n${'![](< '.repeat(5e4)}`],
  ['markdown', 'a label of many commands', () => tool(`${'(cat '.repeat(5e4)};`, '<pre><code>')],
  ['markdown', 'a long game that is slow to colour', () => `\`\`\`ts run\n${`${'~'.repeat(300)}a\n`.repeat(900)}\`\`\``],
  ['text', 'private keys of plus signs', () => `A\n${`-----BEGIN ${'PRIVATE'} KEY-----\na${'+'.repeat(15_000)}!\n`.repeat(60)}`],
  ['text', 'many games after much text', () => `A\na${'\n'.repeat(6e5)}${'```ts run\n```\n'.repeat(800)}`],

  ['claude', 'input nested deep', () => calling('A', { a: 0, b: 1 }).replace('"a":0', `"a":${deep(1e4)}`)],
  ['claude', 'a list nested deep for input', () => calling('A', 0).replace('"input":0', `"input":${deep(1e4)}`)],
  ['claude', 'input of countless keys', () => calling('A', Object.fromEntries(list(130_000, (n) => [`k${n}`, 0])))],
  ['claude', 'a vast name for the tool of a sub-agent', () => calling('('.repeat(1e5), { prompt: 'a', key: 'b' }).replace('"a","key":"b"', '" ","b":1') + jsonl(user([{ type: 'tool_result', tool_use_id: 'a' }], { toolUseResult: { agentId: 'b' } }), user('a', { isSidechain: true, agentId: 'b' }))],
  ['claude', 'a queue that only grows', () => session() + times(80_000, (n) => jsonl({ type: 'queue-operation', operation: 'enqueue', content: `${1e5 + n}` })) + jsonl({ type: 'queue-operation', content: '999999' }).repeat(80_000)],
];
