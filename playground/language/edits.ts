// How TypeScript is to write code, and its edits in the editor's form.
import ts from 'typescript';
import type { TextEdit } from '../editor/differences';
import type { Span } from './answers';
import { TYPES_FOLDER } from './script-types';

export const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  includeCompletionsWithInsertText: true,
  // TypeScript hides a global whose value could also be imported, as all of the engine's could.
  autoImportFileExcludePatterns: [`${TYPES_FOLDER}*`],
  importModuleSpecifierPreference: 'relative',
  quotePreference: 'single',
};

export const STYLE: ts.FormatCodeSettings = {
  ...ts.getDefaultFormatCodeSettings('\n'),
  indentSize: 2,
  semicolons: ts.SemicolonPreference.Insert,
};

export const spanOf = ({ start, length }: ts.TextSpan): Span => ({
  from: start,
  to: start + length,
});

export function editsOf(changes: readonly ts.FileTextChanges[]): TextEdit[] {
  return changes
    .flatMap(({ textChanges }) => textChanges)
    .map(({ span, newText }) => ({ ...spanOf(span), insert: newText }));
}
