import type { ExtraName } from '../runtime/extras';
import type { Program } from '../compiler/program';
import type { Project } from '../project/project';
import type { RunSpec } from '../sandbox/protocol';

/** The licences of what every export carries, and of each extra: by text, the names that it covers. */
export type Notices = Record<'core' | ExtraName, Record<string, string[]>>;

/** All that an export is made of. The browser downloads these, and the command line builds them. */
export interface ExportParts {
  project: Project;
  program: Program;
  /** The script of page.ts. */
  page: string;
  box2d: ArrayBuffer;
  extras: RunSpec['extras'];
  notices: Notices;
}

/** What an exported page holds as JSON. Bytes are in base64. */
export interface ExportData extends Pick<ExportParts, 'program' | 'extras'> {
  project: Omit<Project, 'assets'> & { assets: Record<string, string> };
  box2d: string;
}
