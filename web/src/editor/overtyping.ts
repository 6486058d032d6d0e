// When text is typed over a coloured selection, Chromium carries the colour over in a style
// attribute, which the content policy reports as a violation. So the editor makes that edit itself.
import { EditorView } from '@codemirror/view';

export const overtyping = EditorView.domEventHandlers({
  beforeinput({ inputType, data, isComposing }, view) {
    const { state } = view;
    const { from, to } = state.selection.main;
    if (inputType !== 'insertText' || isComposing || !data || from === to) return false;
    const insert = () =>
      state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    const handlers = state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});
