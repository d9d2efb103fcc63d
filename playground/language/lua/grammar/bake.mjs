// Makes parser.ts and terms.ts from lua.grammar, so that no build needs Lezer's generator.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildParserFile } from '@lezer/generator';
import { format, resolveConfig } from 'prettier';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

const baked = buildParserFile(readFileSync(beside('lua.grammar'), 'utf8'), { typeScript: true });
for (const [name, code] of Object.entries(baked)) {
  const filepath = beside(`${name}.ts`);
  writeFileSync(filepath, await format(code, { ...(await resolveConfig(filepath)), filepath }));
}
