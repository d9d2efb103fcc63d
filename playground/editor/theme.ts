import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { panelsLook } from './panels-look';
import { tooltipsLook } from './tooltips-look';

// The colours and measures are those of the highlighted code that the editor replaces.
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator, tags.meta], color: 'var(--code-token-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--code-token-string)' },
  { tag: [tags.number, tags.bool, tags.null, tags.self], color: 'var(--code-token-constant)' },
  { tag: tags.comment, color: 'var(--code-token-comment)' },
  { tag: tags.derefOperator, color: 'var(--code-foreground)' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.standard(tags.variableName),
      tags.className,
      tags.typeName,
    ],
    color: 'var(--code-token-function)',
  },
]);

const look = EditorView.theme({
  '&': { color: 'var(--code-foreground)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'var(--code-font)' },
  '.cm-content': { padding: 'var(--code-padding) 0' },
  '.cm-cursor': { borderLeft: '2px solid var(--accent)', marginLeft: '-1px' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground':
    { background: 'var(--selection)' },
  '.cm-line': { padding: '0 1rem 0 0' },
  '.cm-gutters': { background: 'var(--code-background)', color: 'var(--faint)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { width: 'calc(var(--code-gutter) - 1em)', padding: '0' },
  '.cm-foldGutter': { width: '1em' },
  '.cm-foldGutter span': {
    display: 'block',
    height: 'var(--code-line)',
    padding: '0',
    textAlign: 'center',
  },
  '.cm-gutters:hover .cm-fold::before': { content: '"-"' },
  '.cm-unfold::before': { content: '"+"', color: 'var(--accent)' },
  '.cm-foldPlaceholder': {
    border: 'none',
    borderRadius: '0',
    background: 'var(--selection)',
    color: 'inherit',
  },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: 'var(--wash)' },
  '&.cm-focused .cm-activeLineGutter': { color: 'var(--text)' },
  '.cm-line.cm-problemLine, &.cm-focused .cm-line.cm-problemLine': {
    background: 'var(--danger-wash)',
  },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--selection)' },
  '.cm-searchMatch': { background: 'var(--selection)' },
  '.cm-searchMatch.cm-searchMatch-selected': {
    background: 'none',
    outline: '1px solid var(--accent)',
  },
  '.cm-lintRange.cm-lintRange': {
    padding: '0',
    background: 'none',
    textDecoration: 'underline wavy var(--danger) 1px',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '0.25em',
  },
  '.cm-lintRange.cm-lintRange-warning': { textDecorationColor: 'var(--accent)' },
  '.cm-number:hover': { textDecoration: 'underline dotted', textUnderlineOffset: '0.25em' },
  // The hairline keeps a colour that is close to the page's in sight.
  '.cm-colour': { borderBottom: '3px solid var(--colour)', boxShadow: '0 1px var(--line)' },
  '.cm-lintRange .cm-colour, .cm-colour:has(.cm-lintRange)': { border: 'none', boxShadow: 'none' },
});

export const theme: Extension = [look, panelsLook, tooltipsLook, syntaxHighlighting(highlighting)];
