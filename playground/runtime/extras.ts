import { neededExtras, type ExtraName as EngineExtra } from '../../engine/assets/extras';
import { isLuaProject, type Project } from '../project/project';

/** What only some projects download. `lua` is a whole simulation worker, and the rest are modules. */
export type ExtraName = EngineExtra | 'lua';

export function engineExtrasOf({
  files,
  assets,
}: Pick<Project, 'files' | 'assets'>): EngineExtra[] {
  return neededExtras(Object.keys(assets), Object.values(files));
}

export function extrasOf(project: Pick<Project, 'files' | 'assets'>): ExtraName[] {
  return isLuaProject(project) ? [...engineExtrasOf(project), 'lua'] : engineExtrasOf(project);
}
