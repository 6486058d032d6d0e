// Tab indents only for someone who is editing. It passes straight through an editor that was
// merely tabbed into, and leaves it at any time after Escape.
import { acceptCompletion } from '@codemirror/autocomplete';
import { indentLess, indentMore } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

export function tabKey(): Extension {
  let editing = false;
  return [
    EditorView.domEventObservers({
      mousedown: () => void (editing = true),
      blur: () => void (editing = false),
      keydown(event) {
        if (event.key !== 'Tab' && event.key !== 'Shift') editing = event.key !== 'Escape';
      },
    }),
    keymap.of([
      {
        key: 'Tab',
        run: (view) => editing && (acceptCompletion(view) || indentMore(view)),
        shift: (view) => editing && indentLess(view),
      },
    ]),
  ];
}
