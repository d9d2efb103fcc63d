import { neededExtras, type ExtraName as EngineExtra } from '../../engine/assets/extras';
import { isLuaProject, type Project } from '../project/project';

/** The sandbox has a whole script for each language. */
export type ScriptName = 'js' | 'lua';

/** What only some projects download: a script, or one of the engine's modules. */
export type ExtraName = EngineExtra | ScriptName;

export function scriptNameOf(project: Pick<Project, 'files'>): ScriptName {
  return isLuaProject(project) ? 'lua' : 'js';
}

export function engineExtrasOf({
  files,
  assets,
}: Pick<Project, 'files' | 'assets'>): EngineExtra[] {
  return neededExtras(Object.keys(assets), Object.values(files));
}

export function extrasOf(project: Pick<Project, 'files' | 'assets'>): ExtraName[] {
  return [...engineExtrasOf(project), scriptNameOf(project)];
}
