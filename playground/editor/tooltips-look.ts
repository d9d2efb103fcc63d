import { EditorView } from '@codemirror/view';

const WIDEST = 'min(34rem, 100vw - 1rem)';
const square = (colour: string): Record<string, string> => ({
  background: `var(--code-token-${colour})`,
});

/** Completions, documentation, errors, and the handles of numbers and colours. */
export const tooltipsLook = EditorView.theme({
  '.cm-tooltip': {
    border: '1px solid var(--faint)',
    background: 'var(--raised)',
    color: 'var(--text)',
    font: '0.8125rem / 1.45 var(--text-face)',
    scrollbarWidth: 'thin',
    scrollbarColor: 'var(--line) transparent',
  },
  '.cm-tooltip-hover': { maxWidth: WIDEST, overflowY: 'auto' },
  '.cm-tooltip-section:not(:first-child)': { borderTop: '1px solid var(--line)' },
  '.cm-diagnostic': { margin: '0', padding: '0.4rem 0.6rem' },
  '.cm-diagnosticAction': { borderRadius: '0', background: 'var(--wash)', color: 'var(--accent)' },
  '.cm-diagnostic-error': { borderLeft: '3px solid var(--danger)' },
  '.cm-diagnostic-warning': { borderLeft: '3px solid var(--accent)' },

  '.cm-description': {
    display: 'grid',
    gap: '0.4rem',
    maxWidth: WIDEST,
    padding: '0.5rem 0.6rem',
    overflowWrap: 'anywhere',
    '& pre, & p': { margin: '0' },
    '& pre': {
      maxHeight: '9em',
      overflowY: 'auto',
      fontSize: '0.75rem',
      lineHeight: '1.5',
      whiteSpace: 'pre-wrap',
    },
    '& code': { color: 'var(--strong)', fontSize: '0.75rem' },
    '& a': { justifySelf: 'start' },
    '& b': { color: 'var(--accent)' },
    '& small': { color: 'var(--faint)', whiteSpace: 'pre' },
    '& .cm-keyword': { color: 'var(--code-token-keyword)' },
    '& .cm-stringLiteral': { color: 'var(--code-token-string)' },
    '& .cm-methodName, & .cm-functionName, & .cm-className, & .cm-interfaceName, & .cm-aliasName': {
      color: 'var(--code-token-function)',
    },
  },
  // It comes unasked, so it must not keep a click from the code or the buttons under it.
  '.cm-signature': { overflow: 'hidden', pointerEvents: 'none' },
  // At the foot of the window, the list of completions needs its place.
  '&:has(.cm-tooltip-autocomplete.cm-tooltip-above) .cm-signature': { visibility: 'hidden' },

  '.cm-tooltip.cm-tooltip-autocomplete': {
    '& > ul': {
      maxHeight: '13.5rem',
      minWidth: '14rem',
      font: 'var(--code-font)',
      scrollbarWidth: 'thin',
    },
    '& > ul > li': { padding: '0 0.6rem', lineHeight: '1.5rem' },
    '& > ul > li[aria-selected]': { background: 'var(--selection)', color: 'var(--strong)' },
  },
  '.cm-completionMatchedText': { color: 'var(--accent)', textDecoration: 'none' },
  '.cm-completionDetail': { marginLeft: '1rem', color: 'var(--muted)', fontStyle: 'normal' },
  '.cm-completionIcon': {
    width: '6px',
    height: '6px',
    margin: '0 0.6rem 1px 0',
    padding: '0',
    opacity: '1',
    background: 'var(--faint)',
  },
  '.cm-completionIcon.cm-completionIcon::after': { content: 'none' },
  '.cm-completionIcon-function, .cm-completionIcon-class, .cm-completionIcon-type':
    square('function'),
  '.cm-completionIcon-property': square('constant'),
  '.cm-completionIcon-keyword': square('keyword'),
  '.cm-completionIcon-text': square('string'),
  '.cm-tooltip.cm-completionInfo': { marginTop: '-1px', padding: '0', whiteSpace: 'normal' },

  '.cm-handles': {
    '--swatch': '14px',
    display: 'flex',
    gap: '3px',
    padding: '2px',
    '& input': {
      width: 'calc(2 * var(--swatch) + 2px)',
      height: 'auto',
      padding: '0',
      border: 'none',
      background: 'none',
      cursor: 'pointer',
    },
    '& ::-webkit-color-swatch-wrapper': { padding: '0' },
    '& ::-webkit-color-swatch': { border: '1px solid var(--faint)' },
    '& [role=group]': { display: 'grid', gridTemplateColumns: 'repeat(7, auto)', gap: '2px' },
    '& button': {
      width: 'var(--swatch)',
      height: 'var(--swatch)',
      border: '1px solid var(--line)',
    },
    '& :focus-visible': { outlineOffset: '0', zIndex: '1' },
  },
  '.cm-grip': {
    alignContent: 'center',
    padding: '0 0.3rem',
    color: 'var(--accent)',
    fontSize: '0.75rem',
    lineHeight: 'var(--swatch)',
    cursor: 'ew-resize',
    touchAction: 'none',
    userSelect: 'none',
    '&::before': { content: '"‹ "' },
    '&::after': { content: '" ›"' },
  },
  '@media (pointer: coarse)': {
    '.cm-handles': { '--swatch': '28px' },
    '.cm-grip': { padding: '0 1rem' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { lineHeight: '2rem' },
  },
});
