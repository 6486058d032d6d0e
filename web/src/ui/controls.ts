// Buttons and notices.
import { el, withCode, type Child } from '../dom';
import { icon, type IconName } from './icons';

export function button(label: string, onclick: () => void, look = '', symbol?: IconName) {
  const props = { type: 'button', class: `button ${look}`, onclick };
  return el('button', props, symbol && icon(symbol), label);
}

export function iconButton(symbol: IconName, label: string, onclick: () => void) {
  const props = { type: 'button', class: 'button quiet', title: label, 'aria-label': label };
  return el('button', { ...props, onclick }, icon(symbol));
}

const TONE_ICONS = { info: 'info', good: 'check', warn: 'alert', bad: 'alert' } as const;

/** A coloured message, with any buttons that answer it. */
export function notice(tone: keyof typeof TONE_ICONS, message: string, ...actions: Child[]) {
  return el(
    'div',
    { class: `notice ${tone}` },
    icon(TONE_ICONS[tone]),
    el('div', { class: 'row' }, el('p', {}, ...withCode(message)), ...actions),
  );
}

export function errorNotice(error: unknown, ...actions: Child[]) {
  return notice('bad', error instanceof Error ? error.message : String(error), ...actions);
}

/** A place for notices, which screen readers announce. */
export function liveRegion(className = '') {
  return el('div', { class: `live ${className}`, role: 'status' });
}

export function progressBar(value: number, max: number, label: string) {
  return el('progress', { value, max: Math.max(max, 1), 'aria-label': label });
}
