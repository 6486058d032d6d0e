// Wraps long lines under their own indentation, so that the shape of the code stays readable.
import { RangeSetBuilder, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { hangingIndent } from './hanging-indent';

function hangingIndents(doc: Text) {
  const builder = new RangeSetBuilder<Decoration>();
  let from = 0;
  for (const line of doc.iterLines()) {
    const style = `--hang: ${hangingIndent(line)}`;
    builder.add(from, from, Decoration.line({ attributes: { style } }));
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
