import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { exportHtml } from '../../playground/export/export-html';
import { checkCode } from '../../playground/headless/check-code';
import type { LocalProject } from '../../playground/headless/read-project';
import { FileError } from '../../playground/headless/text-file';
import { fileNameFor } from '../../playground/project/file-name';
import { isExport } from '../../playground/project/folder';
import { encodeZip } from '../../playground/project/zip';
import { extrasOf } from '../../playground/runtime/extras';
import { buildExportParts } from '../build/export-parts';
import { isInside } from '../build/files';
import { packageRoot } from '../build/settings';
import { atItsLine, mentionLeftOut, readLocal } from './project-commands';

export async function exportTo(path: string, options: { out?: string }): Promise<void> {
  const local = readLocal(path);
  const out = options.out ?? fileNameFor(local.project.title, 'html');
  const asZip = /\.zip$/i.test(out);
  if (!asZip && !/\.html?$/i.test(out)) throw new FileError(out, 'it must end in .html or .zip');
  // A zip may be the only copy of someone's work, so only a page is ever replaced.
  if (existsSync(out) && (asZip || !statSync(out).isFile() || !isExport(readFileSync(out)))) {
    const problem = 'this exists, and is not a page that an earlier export wrote';
    throw new FileError(out, `${problem}. Move it, or choose another --out`);
  }
  const contents = asZip ? encodeZip(local.project) : await pageOf(local);
  mkdirSync(dirname(resolve(out)), { recursive: true });
  writeFileSync(out, contents);
  console.log(`Wrote ${out} (${Math.ceil(statSync(out).size / 1024)} kB)`);
  mentionLeftOut(local);
  if (asZip && isInside(path, out)) {
    console.warn("It lies in the project's folder, and will count as an asset until it is moved.");
  }
}

async function pageOf(local: LocalProject): Promise<string> {
  const { project } = local;
  const outcome = checkCode(project.files);
  if ('problem' in outcome) throw atItsLine(outcome.problem, local);
  const parts = await buildExportParts(packageRoot(), extrasOf(project));
  return exportHtml({ ...parts, project, program: outcome.program });
}
