import { el, type Child } from '../dom';

export function table(headings: string[], rows: Child[][]): HTMLElement {
  const head = el('tr', {}, ...headings.map((heading) => el('th', { scope: 'col' }, heading)));
  const body = rows.map((cells) => el('tr', {}, ...cells.map((cell) => el('td', {}, cell))));
  return el('table', { class: 'listing' }, el('thead', {}, head), el('tbody', {}, ...body));
}

/** Lets what is too wide scroll, by the keyboard too. */
export function scrolling(label: string, content: HTMLElement): HTMLElement {
  return el(
    'div',
    { class: 'scrolling', role: 'region', 'aria-label': label, tabindex: 0 },
    content,
  );
}
