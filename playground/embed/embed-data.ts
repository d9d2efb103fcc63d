import type { PanelSize } from '../compiler/panel-size';
import type { Program } from '../compiler/program';
import type { Project } from '../project/project';

/** What a page holds for one embed, as JSON in its `data-embed` attribute. */
export interface EmbedData {
  project: Omit<Project, 'assets'>;
  /** In base64. */
  assets: Record<string, string>;
  /** Missing if the code does not compile. The player then says why. */
  program?: Program;
  reserve: PanelSize;
  base: string;
  /** Of its files. A reader's edits are shown only on the code that they were made to. */
  digest: string;
}
