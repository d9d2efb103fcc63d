// All that the page itself needs for Lua. It is one download, which only ../late-language.ts asks for.
export { lua as language } from './language';
export { renameEdits } from './rename';
export { tuneSpecs } from './tune-specs';
