// Marks look-alike characters, and offers to mend them all.
import { isolateHistory } from '@codemirror/commands';
import { StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  showPanel,
  type DecorationSet,
  type Panel,
} from '@codemirror/view';
import { fill } from '../dom';
import { button, liveRegion, notice } from '../ui/controls';
import { findLookAlikes } from './look-alikes';
import { t } from './text';

const compositionEnded = StateEffect.define();

function advice(plain: string): string {
  if (plain === '') return t('shouldGo');
  return plain === ' ' ? t('shouldBeSpace') : t('shouldBe', { plain });
}

function marksFor(doc: Text): DecorationSet {
  return Decoration.set(
    findLookAlikes(doc.toString()).map(({ from, to, plain }) =>
      Decoration.mark({ class: 'look-alike', attributes: { title: advice(plain) } }).range(
        from,
        to,
      ),
    ),
  );
}

const marks = StateField.define<DecorationSet>({
  create: (state) => marksFor(state.doc),
  update(old, change) {
    // Text that an IME is still composing is not yet the learner's, and redrawing it would end that.
    if (change.isUserEvent('input.type.compose')) return old.map(change.changes);
    const ended = change.effects.some((effect) => effect.is(compositionEnded));
    return change.docChanged || ended ? marksFor(change.newDoc) : old;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function mendAll(view: EditorView): void {
  const found = findLookAlikes(view.state.doc.toString());
  const changes = found.map(({ from, to, plain }) => ({ from, to, insert: plain }));
  view.dispatch({ changes, annotations: isolateHistory.of('full') });
  view.focus();
}

function mendPanel(view: EditorView): Panel {
  const dom = liveRegion('mend');
  let shown = 0;
  function update() {
    const count = view.state.field(marks).size;
    if (count === shown) return;
    shown = count;
    const message = t(count === 1 ? 'lookAlike' : 'lookAlikes', { count });
    fill(
      dom,
      count > 0 &&
        notice(
          'warn',
          message,
          button(t('mend'), () => mendAll(view)),
        ),
    );
  }
  update();
  return { dom, update };
}

export function mending(): Extension {
  return [
    marks,
    showPanel.of(mendPanel),
    EditorView.updateListener.of(({ view, transactions }) => {
      // Safari reports the last composed text only after compositionend.
      const composed = transactions.some((change) => change.isUserEvent('input.type.compose'));
      if (composed) markAfterComposition(view);
    }),
    EditorView.domEventObservers({ compositionend: (_, view) => markAfterComposition(view) }),
  ];
}

function markAfterComposition(view: EditorView): void {
  setTimeout(() => {
    if (!view.composing) view.dispatch({ effects: compositionEnded.of(null) });
  });
}
