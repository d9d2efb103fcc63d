import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// The colours and measures are those of the highlighted code that the editor replaces.
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator], color: 'var(--code-token-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--code-token-string)' },
  { tag: [tags.number, tags.bool, tags.null, tags.self], color: 'var(--code-token-constant)' },
  { tag: tags.comment, color: 'var(--code-token-comment)' },
  { tag: tags.derefOperator, color: 'var(--code-foreground)' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.className,
      tags.typeName,
    ],
    color: 'var(--code-token-function)',
  },
]);

const look = EditorView.theme({
  '&': { height: '100%', color: 'var(--code-foreground)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'var(--code-font)' },
  '.cm-content': { padding: 'var(--code-padding) 0', caretColor: 'var(--accent)' },
  '.cm-line': { padding: '0 1rem 0 0' },
  '.cm-gutters': { background: 'var(--code-background)', color: 'var(--faint)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { width: 'var(--code-gutter)', padding: '0 1em 0 0' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: 'var(--wash)' },
  '&.cm-focused .cm-activeLineGutter': { color: 'var(--text)' },
  '.cm-line.cm-problemLine, &.cm-focused .cm-line.cm-problemLine': {
    background: 'var(--danger-wash)',
  },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--selection)' },
  '.cm-panels': { background: 'var(--raised)', color: 'var(--text)', borderColor: 'var(--line)' },
  '.cm-textfield, .cm-button': {
    background: 'var(--page)',
    border: '1px solid var(--line)',
    fontSize: '0.8rem',
  },
  '.cm-searchMatch': { background: 'var(--selection)' },
});

export const theme: Extension = [look, syntaxHighlighting(highlighting)];
