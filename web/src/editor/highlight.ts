// C's colours, for the editor and for code that is only read.
import { cppLanguage } from '@codemirror/lang-cpp';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { el, wholeWords, type Child } from '../dom';
import './highlight.css';

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.processingInstruction, tags.meta], class: 'c-keyword' },
  { tag: tags.typeName, class: 'c-type' },
  { tag: tags.function(tags.variableName), class: 'c-function' },
  { tag: tags.function(tags.definition(tags.variableName)), class: 'c-function' },
  { tag: [tags.number, tags.bool, tags.null], class: 'c-number' },
  { tag: [tags.string, tags.character, tags.escape], class: 'c-string' },
  { tag: tags.comment, class: 'c-comment' },
]);

export function highlighted(source: string): Child[] {
  const parts: Child[] = [];
  highlightCode(
    source,
    cppLanguage.parser.parse(source),
    highlighter,
    (text, classes) =>
      parts.push(...(classes ? [el('span', { class: classes }, text)] : wholeWords(text))),
    () => parts.push('\n'),
  );
  return parts;
}
