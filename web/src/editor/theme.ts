// CodeMirror's own parts in the page's colours. A theme outranks its built-in rules; CSS would not.
import { EditorView } from '@codemirror/view';

const wavy = (colour: string) => ({
  backgroundImage: 'none',
  textDecoration: `underline wavy var(${colour})`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

export const theme = EditorView.theme({
  '&': { flex: '1 1 auto', minHeight: '0', fontSize: 'var(--editor-font-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.6' },
  '.cm-content': { padding: '10px 0 28px', caretColor: 'var(--accent)' },
  '.cm-content ::selection': { background: 'var(--code-selection)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--code-comment)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '38px', padding: '0 8px' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused :is(.cm-activeLine, .cm-activeLineGutter)': { background: 'var(--code-line)' },
  '&.cm-focused .cm-activeLineGutter': { boxShadow: 'inset 2px 0 var(--accent)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--code-selection)' },
  '.cm-panels.cm-panels-bottom': {
    position: 'static',
    border: 'none',
    background: 'none',
    color: 'inherit',
  },

  '.cm-tooltip': {
    maxWidth: 'min(30rem, 90vw)',
    border: '1px solid var(--border)',
    borderRadius: 'var(--radius-small)',
    background: 'var(--surface)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip.cm-completionInfo': { padding: '0', whiteSpace: 'normal' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { padding: '4px', fontFamily: 'var(--font-code)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px', borderRadius: '5px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },

  '.cm-diagnostic': { padding: '8px 12px', border: 'none', whiteSpace: 'normal' },
  '.cm-lintRange-error': wavy('--bad'),
  '.cm-lintRange-warning': wavy('--warn'),
  '.cm-lintRange-info': wavy('--accent'),
  '.cm-lintPoint-error:after': { borderBottomColor: 'var(--bad)', transform: 'scale(1.7)' },
});
