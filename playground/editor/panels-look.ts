import { EditorView } from '@codemirror/view';

/** Find and replace, and the list of errors. */
export const panelsLook = EditorView.theme({
  '.cm-panels': {
    background: 'var(--raised)',
    color: 'var(--text)',
    font: '0.8125rem var(--text-face)',
  },
  '.cm-panels.cm-panels-top': { borderBottom: '1px solid var(--line)' },
  '.cm-panels.cm-panels-bottom': { borderTop: '1px solid var(--line)' },
  '.cm-panels :focus-visible': { outlineOffset: '-2px' },
  '.cm-textfield, .cm-button, .cm-button:active': {
    height: '1.75rem',
    padding: '0 0.6rem',
    border: '1px solid var(--line)',
    borderRadius: '0',
    background: 'none',
    fontSize: 'inherit',
  },
  '.cm-button:hover': { background: 'var(--wash)', color: 'var(--strong)' },
  '.cm-textfield': { minWidth: '0', background: 'var(--page)', fontFamily: 'var(--code-face)' },
  '.cm-panel.cm-search': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 20rem) repeat(5, auto) 1fr',
    gap: '0.35rem',
    padding: '0.4rem 0 0.4rem 0.8rem',
    '& input, & button, & label': { margin: '0' },
    '& br, & [name=select]': { display: 'none' },
    '& label': {
      display: 'flex',
      alignItems: 'center',
      gap: '0.3rem',
      padding: '0 0.2rem',
      fontSize: 'inherit',
    },
    '& [type=checkbox]': { margin: '0', accentColor: 'var(--accent)' },
    '& .cm-textfield': { gridColumn: '1' },
    '& [name=close]': {
      position: 'static',
      gridArea: '1 / -2',
      justifySelf: 'end',
      width: '2rem',
      fontSize: '1.1rem',
    },
  },
  '@container (width < 36rem)': {
    '.cm-panel.cm-search': {
      gridTemplateColumns: 'minmax(0, 1fr) auto auto auto',
      '& label': { gridRow: '3', height: '1.5rem', justifySelf: 'end' },
    },
  },
  '.cm-panel.cm-panel-lint ul [aria-selected], .cm-panel.cm-panel-lint ul:focus [aria-selected]': {
    background: 'var(--selection)',
    color: 'inherit',
  },
});
