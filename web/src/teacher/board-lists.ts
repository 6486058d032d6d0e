// The board's two lists: current mistakes, and who has been stuck longest.
import { el, withCode } from '../dom';
import { language } from '../i18n';
import { explanation } from '../ui/forms';
import { opener, type BoardView } from './board-view';
import { t } from './text';

const MOST_STUCK = 8;
const MOST_NAMES = 40;

function duration(seconds: number): string {
  const minutes = Math.max(0, Math.floor(seconds / 60));
  const [unit, amount] =
    minutes < 120
      ? ['minute', minutes]
      : minutes < 48 * 60
        ? ['hour', Math.floor(minutes / 60)]
        : ['day', Math.floor(minutes / (24 * 60))];
  return amount.toLocaleString(language(), { style: 'unit', unit });
}

export function mistakeList(view: BoardView): HTMLElement {
  const rows = view.board.mistakes.map(({ lesson, kind, message, learners }) => {
    const shown = [...view.learners.values()].filter(({ id }) => learners.includes(id));
    const names = shown
      .slice(0, MOST_NAMES)
      .map(({ id, name }) => opener(view, { part: 'chip', learner: id, lesson }, name));
    const more = shown.length - names.length;
    const words = kind === 'check' ? t('failsCheck', { title: message }) : message;
    return el(
      'li',
      {},
      el('strong', { class: 'mistake-count' }, String(learners.length)),
      el(
        'div',
        {},
        el('p', { class: 'soft' }, view.title(lesson)),
        el('p', { class: 'mistake-words' }, ...withCode(words)),
        el('div', { class: 'row' }, ...names, more > 0 && `+${more}`),
      ),
    );
  });
  if (rows.length === 0) return explanation(t('noMistakes'));
  return el('ol', { class: 'plain-list ruled mistakes' }, ...rows);
}

export function stuckList(view: BoardView): HTMLElement {
  const { stuck, time } = view.board;
  const rows = stuck
    .slice(0, MOST_STUCK)
    .map(({ learner, lesson, attempts, since, latest, active }) => {
      const who = el(
        'span',
        {},
        el('strong', {}, view.learners.get(learner)?.name),
        el(
          'small',
          { class: 'soft' },
          `${view.title(lesson)} · ${t('attempts', { count: attempts })}`,
        ),
      );
      const howLong = active
        ? el('span', { class: 'badge warn' }, duration(time - since))
        : el('small', { class: 'soft' }, t('idle', { time: duration(time - latest) }));
      return el('li', {}, opener(view, { part: 'stuck', learner, lesson }, who, howLong));
    });
  if (rows.length === 0) return explanation(t('nobodyStuck'));
  return el('ol', { class: 'plain-list stuck-list' }, ...rows);
}
