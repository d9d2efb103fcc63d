import type { Ahead } from '../compiler/ahead';
import type { Project } from '../project/project';

/** What a page holds for one embed, as JSON in its `data-embed` attribute. */
export interface EmbedData extends Ahead {
  project: Omit<Project, 'assets'>;
  /** In base64. */
  assets: Record<string, string>;
  base: string;
  /** Of its files. A reader's edits are shown only on the code that they were made to. */
  digest: string;
}
