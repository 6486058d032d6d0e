// Wraps long lines under their own indentation, so that the shape of the code stays readable.
import { RangeSetBuilder, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

const HANG = 2;
const MOST_COLUMNS = 18;

function hangingIndents(doc: Text) {
  const builder = new RangeSetBuilder<Decoration>();
  let from = 0;
  for (const line of doc.iterLines()) {
    // Shifting a line would shift its tab stops too.
    const columns = line.includes('\t') ? 0 : Math.min(line.search(/[^ ]|$/) + HANG, MOST_COLUMNS);
    builder.add(from, from, Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }));
    from += line.length + 1;
  }
  return builder.finish();
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(['doc'], ({ doc }) => hangingIndents(doc)),
  EditorView.theme({
    '.cm-line': { paddingLeft: 'calc(6px + var(--hang))', textIndent: 'calc(-1 * var(--hang))' },
  }),
];
