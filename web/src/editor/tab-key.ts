// Tab indents only for someone who is editing. It passes straight through an editor that was
// merely tabbed into, and leaves it at any time after Escape.
import { acceptCompletion } from '@codemirror/autocomplete';
import { indentLess, indentMore } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, type Command } from '@codemirror/view';

/** `wayOut` is shown when Tab has just indented, in case it was meant to leave. */
export function tabKey(wayOut: HTMLElement): Extension {
  let editing = false;
  const setEditing = (now: boolean) => {
    editing = now;
    wayOut.hidden = true;
  };
  const whileEditing = (indent: Command) => (view: EditorView) => {
    wayOut.hidden = !editing;
    return editing && indent(view);
  };
  return [
    EditorView.domEventObservers({
      mousedown: () => setEditing(true),
      blur: () => setEditing(false),
      keydown({ key }) {
        if (key !== 'Tab' && key !== 'Shift') setEditing(key !== 'Escape');
      },
    }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      { key: 'Tab', run: whileEditing(indentMore), shift: whileEditing(indentLess) },
    ]),
  ];
}
