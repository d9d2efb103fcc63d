/** The text of each declaration file that a script is checked against, by its path. */
export type ScriptTypes = Record<string, string>;

export const TYPES_FOLDER = '/types/';

/** As in content/tsconfig.json, which an installed package lacks. */
export const SCRIPT_OPTIONS = {
  strict: true,
  noEmit: true,
  target: 'ES2022',
  lib: ['ES2023'],
  types: [],
  module: 'Preserve',
  moduleDetection: 'force',
  skipLibCheck: true,
};
