// Made-up logs that are short, and reach every rule. Ids hold digits, so that numbered copies differ.
import { assistant, call, GITHUB_TOKEN, noise, result, user } from '../../logs/testing/records';

const fence = (info: string, code: string) => `\`\`\`${info}\n${code}\n\`\`\``;
const text = (text: string) => ({ type: 'text', text });
const GIF = 'R0lGODlhAQABAAAAACw=';

const SECRETS = `API_KEY=${GITHUB_TOKEN} password: "${noise(12)}" Bearer ${noise(24)}
curl -u sam:${noise(9)} https://sam:${noise(9)}@host.invalid/a Cookie: id=${noise(20)}
mysql -p${noise(8)} eyJ${noise(12)}.eyJ${noise(8)}.a aws_secret_access_key=${noise(40)}
/home/sam/kite C:\\Users\\Sam Lee\\kite .claude/projects/-home-sam-kite %2Fhome%2Fsam &amp;lt; \\u002f
xoxb-1-${noise(9)} //npm.invalid/:_authToken=${noise(36)} ops_ey${noise(9)} SG.${noise(9)}
-----BEGIN ${'PRIVATE'} KEY-----
${noise(32)}
-----END ${'PRIVATE'} KEY-----`;

const PROSE = `## Why *so* #

A [link](other.md#a "title"), ![a](data:image/gif;base64,${GIF}), \`code\`, <kbd>R</kbd><br> &amp; <http://a.invalid>

- one **two** ~~three~~ [ref1]
  1. _four_

| a | b |
|---|---|
| 1 | 2 |

[ref1]: /docs/
`;
const OUTPUT = '\x1b[1;32mok\x1b[0m \x1b]0;title\x07\n  1→local a\n  2→end';
const DIFF = '--- a\n+++ b\n@@ -1 +1 @@\n-a\n+b';
const PATCH = '*** Begin Patch\n*** Update File: /home/sam/kite/a.lua\n-a\n+b\n*** End Patch';
const RUN = fence('ts run fold caption="A \\"kite\\""', "import './a';\ntune({ a: true });");

export const MARKDOWN = [
  `---
title: "Kite: 1"
date: 9 March 2026 at 1:05 pm
tags: [c++, "#wind1", a]
project:
  - kite1
key1: &a { b: [c] }
summary: >
  It flies.
kind: article
---
# Kite: 1

${PROSE}
${RUN}

${fence('lua run', "require('a' .. '.png')")}
`,
  `Title: Kite
Date: 2026-03-09
Tags: a1, #b

## Summary

${fence('', '---')}
It flies.

---

> Why?
> So.

<img data-log="image" src="a.png" alt="">

> \`Read (a.lua)\`

> <command-name>model</command-name>

> [Request interrupted by user]

~~~
Wrapped.
~~~

${fence('', `<local-command-stdout>${OUTPUT}</local-command-stdout>`)}

<details>
<summary><code>Bash (cat a1.lua)</code></summary>
<pre><code>${OUTPUT} &lt;</code></pre>
</details>

<details data-log="tool" data-failed>
<summary><code>Edit1 (a.lua)</code></summary>
<pre data-input><code class="language-diff">${DIFF}</code></pre>
</details>

<details data-log="agent">
<summary>Find</summary>

> <details data-log="agent">
> > Look.

</details>

<div data-log="assistant">

\\<div>
${fence('yue', 'f = (@x) -> "#{x}"')}

</div>
`,
  `# Kite\n\n> ${PROSE}\n${fence('diff', DIFF)}\n`,
  `# Kite\n\n${SECRETS}\n`,
];

export const TEXT = [
  `a.example.com\nKite\nSummary\nIt flies.\n\nRead a.lua\n${OUTPUT}\n\n  a   \`b\` *c_\n\n${RUN}\n`,
];

const linked = (record: object, uuid: number, more = {}) => ({
  ...record,
  ...{ uuid: `u${uuid}`, parentUuid: `u${uuid - 1}`, ...more },
});

export const CLAUDE = [
  { type: 'summary', summary: 'Kite', leafUuid: 'u1' },
  linked(user('<ide_selection>a</ide_selection>\n<system-reminder>b</system-reminder>\nFly'), 1),
  linked(
    assistant([
      { type: 'thinking', thinking: 'Hm.' },
      text(`Up.\n\n${RUN}`),
      call('c1', 'Task', { description: 'Find', prompt: 'Look 1' }),
      call('c2', 'Edit', {
        file_path: '/home/sam/kite/a.lua',
        old_string: 'a\nb',
        new_string: 'c',
      }),
      call('c3', 'TodoWrite', { todos: [{ content: 'a', status: 'completed' }] }),
      call('c4', 'Other', { key1: 'a', more: { b: [1] } }),
    ]),
    2,
  ),
  linked(user('Look 1'), 3, { isSidechain: true, agentId: 'a1' }),
  linked(
    user([
      result('c1', [text(OUTPUT), { type: 'image', source: { data: GIF } }]),
      result('c2', `API_KEY=${GITHUB_TOKEN}`, { is_error: true }),
    ]),
    4,
    { toolUseResult: { agentId: 'a1' } },
  ),
  linked({ type: 'user', message: 'Bare' }, 5),
  linked(user('<command-name>/model</command-name><command-args>a</command-args>'), 5),
  linked(user('<local-command-stdout>Set</local-command-stdout>'), 6),
  { type: 'queue-operation', operation: 'enqueue', content: 'Then 1', timestamp: '1' },
  { type: 'queue-operation', operation: 'remove', timestamp: '2' },
  { type: 'attachment', attachment: { type: 'queued_command', prompt: 'Then 1' } },
  { type: 'custom-title', customTitle: 'A kite' },
];

const item = (payload: object) => ({ type: 'response_item', payload });

export const CODEX = [
  { type: 'session_meta', timestamp: '2026-03-09T12:00:00Z', payload: { id: 'a', cwd: '/a' } },
  item({
    ...{ type: 'message', role: 'user' },
    content: [
      text('<skill>a</skill> <image name=1>\n'),
      text('a\n## My request for Codex:\nFly'),
      text('<user_shell_command><command>ls</command><result>a</result></user_shell_command>'),
      { image_url: `data:image/gif;base64,${GIF}` },
    ],
  }),
  item({ type: 'reasoning', summary: [text('Hm.')] }),
  item({ type: 'function_call', call_id: 'c1', arguments: '{"command":["sh","-c","ls"]}' }),
  item({ type: 'function_call_output', call_id: 'c1', output: 'Exit code: 1\nOutput:\na' }),
  item({ type: 'custom_tool_call', call_id: 'c2', name: 'apply_patch', input: PATCH }),
  item({ type: 'custom_tool_call_output', output: '{"output":"a","metadata":{"exit_code":0}}' }),
  item({ type: 'web_search_call', action: { query: 'kites', page: 1 } }),
  item({ type: 'message', role: 'assistant', content: [text('Up.')] }),
  { type: 'event_msg', payload: { type: 'agent_reasoning', summary_text: ['a'] } },
  { type: 'event_msg', payload: { type: 'turn_aborted' } },
  { type: 'compacted', payload: { message: 'So far.' } },
];

const said = (role: string, ...content: object[]) => ({ role, message: { content } });

export const CURSOR = [
  said(
    'user',
    text('<timestamp>Mon, Mar 9, 2026, 1:05 PM</timestamp>\n<user_query>Fly</user_query>'),
  ),
  said('assistant', text('Up.\n[REDACTED]\n'), call(undefined, 'Shell', { command: 'cat a.lua' })),
  said(
    'assistant',
    call(undefined, 'Write', { path: 'a.lua', contents: 'a' }),
    call('', 'A', PATCH),
  ),
  said('user', result('', DIFF)),
  { type: 'turn_ended', status: 'error', error: 'Stopped.' },
];
