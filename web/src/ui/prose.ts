import { el, fill, lessonHtml, wholeWords, type Child } from '../dom';
import { hangingIndent } from '../editor/hanging-indent';
import { highlighted } from '../editor/highlight';

/** Coloured lines that wrap as they do in the editor, so that a narrow pane cuts nothing off. */
function codeLines(source: string): HTMLElement[] {
  const lines: Child[][] = [[]];
  for (const part of highlighted(source)) {
    lines.at(-1)?.push(part);
    if (part === '\n') lines.push([]);
  }
  return lines.map((parts) => {
    const line = el('span', { class: 'code-line' }, ...parts);
    line.style.setProperty('--hang', hangingIndent(line.textContent ?? ''));
    return line;
  });
}

/** Lesson text with its C coloured, and with what may scroll sideways in the keyboard's reach. */
export function prose(html: string): HTMLElement {
  const element = lessonHtml(html);
  for (const code of element.querySelectorAll('pre > code.language-c, pre[lang=c] > code')) {
    fill(code, ...codeLines(code.textContent ?? ''));
  }
  for (const code of element.querySelectorAll(':not(pre) > code')) {
    fill(code, ...wholeWords(code.textContent ?? ''));
  }
  for (const wide of element.querySelectorAll<HTMLElement>('pre, table')) wide.tabIndex = 0;
  for (const link of element.querySelectorAll('a')) {
    if (link.origin !== location.origin)
      Object.assign(link, { target: '_blank', rel: 'noreferrer' });
  }
  return element;
}

export function codeBlock(source: string): HTMLElement {
  return el('pre', { class: 'code', tabindex: 0 }, el('code', {}, ...codeLines(source)));
}
