import { el, fill, lessonHtml } from '../dom';
import { highlighted } from '../editor/highlight';

/** Lesson text with its C coloured, and with what may scroll sideways in the keyboard's reach. */
export function prose(html: string): HTMLElement {
  const element = lessonHtml(html);
  for (const code of element.querySelectorAll('pre > code.language-c, pre[lang=c] > code')) {
    fill(code, ...highlighted(code.textContent ?? ''));
  }
  for (const wide of element.querySelectorAll<HTMLElement>('pre, table')) wide.tabIndex = 0;
  for (const link of element.querySelectorAll('a')) {
    if (link.origin !== location.origin)
      Object.assign(link, { target: '_blank', rel: 'noreferrer' });
  }
  return element;
}

export function codeBlock(source: string): HTMLElement {
  return el('pre', { class: 'code', tabindex: 0 }, el('code', {}, ...highlighted(source)));
}
