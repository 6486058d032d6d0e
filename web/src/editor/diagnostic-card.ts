// One diagnostic in full: where, what, the line with a caret, what to try, and the compiler's words.
import type { Diagnostic } from '../api';
import { el, withCode } from '../dom';
import { icon } from '../ui/icons';
import { t } from './text';

export const TONES = { error: 'bad', warning: 'warn', note: 'info' } as const;

export function placeOf({ line, column }: Pick<Diagnostic, 'line' | 'column'>): string {
  if (line === undefined) return '';
  return column === undefined ? t('line', { line }) : t('lineColumn', { line, column });
}

/** The caret hangs from the marked text itself, so it is right under wide characters and tabs. */
function quoted(quote: string, { column, length = 1 }: Diagnostic): HTMLElement {
  if (column === undefined) return el('pre', {}, quote.trim());
  const characters = [...quote];
  const part = (from: number, to?: number) => characters.slice(from, to).join('');
  const end = column - 1 + length;
  return el(
    'pre',
    {},
    part(0, column - 1).trimStart(),
    el('mark', {}, part(column - 1, end) || ' '),
    part(end),
  );
}

export function diagnosticCard(diagnostic: Diagnostic, goTo: (diagnostic: Diagnostic) => void) {
  const { severity, message, quote, hint, compiler, scenario, frame } = diagnostic;
  const place = placeOf(diagnostic);
  const when = [scenario, frame !== undefined && t('frame', { frame })].filter(Boolean).join(' · ');
  return el(
    'div',
    { class: `diagnostic ${TONES[severity]}` },
    el(
      'div',
      { class: 'row' },
      el('span', { class: 'badge' }, t(severity)),
      place && el('button', { class: 'place', onclick: () => goTo(diagnostic) }, place),
      when && el('span', { class: 'soft' }, when),
    ),
    el('p', { class: 'message' }, ...withCode(message)),
    quote && quoted(quote, diagnostic),
    hint && el('p', { class: 'advice' }, icon('bulb'), el('span', {}, ...withCode(hint))),
    compiler &&
      el('details', {}, el('summary', {}, t('compiler')), el('pre', { lang: 'en' }, compiler)),
  );
}
