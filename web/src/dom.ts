// Building elements. Strings always become text nodes, so nothing that a learner types is markup.

/** A longer one might not fit a phone's line. */
const LONGEST_WHOLE_WORD = 28;

export type Child = Node | string | false | null | undefined;

type Listeners = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void;
};
type Attribute = string | number | boolean | undefined;
/** The content policy forbids a `style` attribute: set `element.style` instead. */
export type Props = Listeners & { style?: never } & {
  [name: string]: Attribute | ((event: never) => void);
};

/** `el('button', { class: 'button', disabled: false, onclick: run }, 'Run')` */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === 'function') {
      element.addEventListener(name.slice(2), value as EventListener);
    } else if (typeof value === 'boolean' && !name.startsWith('aria-')) {
      element.toggleAttribute(name, value);
    } else if (value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children, leaving out the absent ones. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Code that wraps at its spaces: left alone, a browser also breaks `-=`, `->` and `-1` in two. */
export function wholeWords(code: string): Child[] {
  return code.split(/(\s+)/).map((word) => {
    const fragile = word.length > 1 && word.length <= LONGEST_WHOLE_WORD && /[-+/|!?%]/.test(word);
    return fragile ? el('span', { class: 'whole' }, word) : word;
  });
}

/** A message in which backticks mark code. */
export function withCode(message: string): Child[] {
  return message
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? el('code', {}, ...wholeWords(part)) : part));
}

/** Lesson text, which the server rendered from the course's own Markdown. Never a learner's text. */
export function lessonHtml(html: string): HTMLElement {
  const element = el('div', { class: 'prose' });
  element.append(document.createRange().createContextualFragment(html));
  return element;
}

/** A 24 by 24 line drawing in the text's colour, hidden from screen readers. */
export function svgIcon(pathData: string): SVGSVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', pathData);
  return svg;
}
