import { compileInWorker } from '../compiler/compile-in-worker';
import type { CompileOutcome } from '../compiler/outcome';
import { fetchOfBuild } from '../offline/build';
import { checkProject, isLuaProject, ProjectError, type Project } from '../project/project';
import { extrasOf } from '../runtime/extras';
import { downloadExtras, downloadSandbox, getText } from '../sandbox/download';
import { exportHtml } from './export-html';
import pageUrl from './page.ts?bundle';
import type { Notices } from './parts';

export async function exportInBrowser(project: Project, base: string): Promise<string> {
  checkProject(project);
  const [outcome, page, { box2d }, extras, notices] = await Promise.all([
    checkCode(project.files),
    getText(pageUrl),
    downloadSandbox(project),
    downloadExtras(extrasOf(project)),
    fetchOfBuild(`${base}notices.json`).then((response) => response.json() as Promise<Notices>),
  ]);
  if ('problem' in outcome) {
    const { message, stack } = outcome.problem;
    const place = stack.map(({ file, line }) => `${file}:${line}: `).at(0) ?? '';
    throw new ProjectError(`The code must compile before it can be exported. ${place}${message}`);
  }
  return exportHtml({ project, program: outcome.program, page, box2d, extras, notices });
}

async function checkCode(files: Project['files']): Promise<CompileOutcome> {
  const problem = isLuaProject({ files }) && (await (await import('./check-lua')).checkLua(files));
  return problem ? { problem } : compileInWorker(files);
}
