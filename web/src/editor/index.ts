// The C editor.
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Diagnostic } from '../api';
import { el } from '../dom';
import { highlighter } from './highlight';
import { rangeOf } from './positions';
import './editor.css';

export interface EditorOptions {
  source: string;
  /** The API groups to offer besides core. */
  groups: string[];
  /** Called after every change, whether typed or made by `setSource`. */
  onChange(source: string): void;
  /** Ctrl+Enter or Cmd+Enter. */
  onSubmit?(): void;
}

export interface Editor {
  /** Fills the height that its parent gives it. */
  element: HTMLElement;
  getSource(): string;
  /** Replaces the text, as one step that can be undone. */
  setSource(source: string): void;
  setDiagnostics(diagnostics: Diagnostic[]): void;
  dispose(): void;
}

export function createEditor(options: EditorOptions): Editor {
  const element = el('div', { class: 'editor' });
  const submit = () => (options.onSubmit?.(), true);
  const view = new EditorView({
    parent: element,
    doc: options.source,
    extensions: [
      EditorView.cspNonce.of(
        document.querySelector<HTMLMetaElement>('meta[name=nonce]')?.content ?? '',
      ),
      EditorView.contentAttributes.of({ 'aria-label': 'C' }),
      [cpp(), syntaxHighlighting(highlighter), indentUnit.of('    '), indentOnInput()],
      [lineNumbers(), history(), bracketMatching(), closeBrackets()],
      keymap.of([
        { key: 'Mod-Enter', run: submit },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) options.onChange(update.state.doc.toString());
      }),
    ],
  });
  return {
    element,
    getSource: () => view.state.doc.toString(),
    setSource(source) {
      const changes = { from: 0, to: view.state.doc.length, insert: source };
      view.dispatch({ changes, annotations: isolateHistory.of('full') });
    },
    setDiagnostics(diagnostics) {
      const marks = diagnostics.map((diagnostic) => ({
        ...rangeOf(view.state.doc, diagnostic),
        severity: diagnostic.severity === 'note' ? ('info' as const) : diagnostic.severity,
        message: diagnostic.message,
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    },
    dispose: () => view.destroy(),
  };
}
