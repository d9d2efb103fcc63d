import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLog } from '../../logs/catalogue';
import { writeLog } from '../../logs/import/converted';
import { fromDocument } from '../../logs/import/from-document';
import { inlineImage } from '../../logs/import/images';
import { renderLog } from '../../logs/render-log';
import { CLAUDE, CODEX, CURSOR, MARKDOWN, TEXT } from './log-samples';
import type { Target } from './targets';

/** As a build and an import would take a file. Reading a `.jsonl` goes by way of its import. */
const readAs = (name: string) => async (bytes: Buffer, folder: string) => {
  const path = join(folder, name);
  writeFileSync(path, bytes);
  await renderLog(readLog(path), path, { base: '/', logs: folder, content: folder });
  if (!name.endsWith('.jsonl')) Array.from(writeLog(fromDocument(path, inlineImage)));
};

const transcript = (records: object[]): Target => ({
  samples: [JSON.stringify(records.map((record) => JSON.stringify(record)))],
  pack: (sample) => Buffer.from(JSON.parse(sample).join('\n')),
  read: readAs('kite.jsonl'),
});

export const logTargets: Record<string, Target> = {
  markdown: { samples: MARKDOWN, read: readAs('kite.md') },
  text: { samples: TEXT, read: readAs('kite.txt') },
  claude: transcript(CLAUDE),
  codex: transcript(CODEX),
  cursor: transcript(CURSOR),
};
