import { neededExtras, type ExtraName } from '../../engine/assets/extras';
import type { Project } from '../project/project';

export function extrasOf({ files, assets }: Pick<Project, 'files' | 'assets'>): ExtraName[] {
  return neededExtras(Object.keys(assets), Object.values(files));
}
