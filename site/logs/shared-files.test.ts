// Real transcripts are not ours to keep here. To check a folder of them: LOG_SAMPLES=FOLDER npx vitest run shared-files
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../playground/testing/folder';
import { filesIn } from '../build/files';
import { importLogs } from '../cli/import-command';
import { listLogs, readLog } from './catalogue';
import { readSession } from './jsonl/session';
import { splitTurns } from './turns';

const samples = process.env.LOG_SAMPLES;

/** The turns of a file as it stands, and of its import. */
function bothWays(path) {
  const out = folderWith({});
  vi.spyOn(console, 'log').mockImplementation(() => {});
  importLogs([path], { out });
  return [path, listLogs(out)[0].path].map((each) => splitTurns(readLog(each).body));
}
const withRole = (turns, role) => turns.filter((turn) => turn.role === role);

test.runIf(samples)('transcripts/ has the turns that its expected.json gives', () => {
  const folder = join(samples, 'transcripts');
  const { files } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  for (const [name, expected] of Object.entries(files)) {
    const path = join(folder, name);
    const session = readSession(path);
    for (const turns of [session.turns, ...bothWays(path)]) {
      const [prompts, calls] = [withRole(turns, 'user'), withRole(turns, 'tool')];
      expect.soft(expected, name).toMatchObject({
        human_turns: prompts.length,
        assistant_text_turns: withRole(turns, 'assistant').length,
        tool_calls: calls.length,
        unreadable_lines: session.skipped,
        ...('tool_errors' in expected && { tool_errors: calls.filter((c) => c.failed).length }),
      });
      expect.soft(prompts[0].text, name).toContain(expected.first_human_phrase);
    }
  }
});

test.runIf(samples)('log-samples/ has the turns that each summary states', () => {
  for (const path of filesIn(join(samples, 'log-samples'))) {
    const [, prompts, calls] = /(\d+) human turns? and (\w+) tool/.exec(readLog(path).excerpt);
    for (const turns of bothWays(path)) {
      expect(withRole(turns, 'user')).toHaveLength(Number(prompts));
      expect(withRole(turns, 'tool')).toHaveLength(Number(calls) || 0);
    }
  }
});
