// Past submissions, each of which can be reopened.
import { api, type Lesson, type SubmissionSummary } from '../api';
import { el, fill } from '../dom';
import { language } from '../i18n';
import { button, errorNotice, liveRegion } from '../ui/controls';
import { icon } from '../ui/icons';
import { toneOf, type Graded } from './check-panel';
import { t } from './text';

/** A stored report keeps the language it was made in. The same seed gives it again in this one. */
export async function loadSubmission(lesson: Lesson, id: number): Promise<Graded> {
  const { source, seed, report } = await api.submission(id);
  if (report.checks[0]?.title === lesson.checks[0]?.title) return { source, report };
  return { source, report: await api.check(lesson.id, source, seed).catch(() => report) };
}

function historyRow({ time, status, score, maxScore }: SubmissionSummary, reopen: () => void) {
  const when = new Date(time * 1000).toLocaleString(language(), {
    dateStyle: 'medium',
    timeStyle: 'medium',
  });
  const open = button(t('reopen'), reopen);
  open.setAttribute('aria-label', t('reopenAt', { time: when }));
  return el(
    'li',
    {},
    el('span', { class: `disc ${toneOf(status)}` }, icon(status === 'passed' ? 'check' : 'cross')),
    el(
      'div',
      {},
      el('strong', {}, t(status)),
      el('p', { class: 'soft' }, `${score} / ${maxScore} · ${when}`),
    ),
    open,
  );
}

export function createHistory(lesson: Lesson, onReopen: (graded: Graded) => void) {
  const list = el('div');
  const notices = liveRegion();

  async function reopen(id: number) {
    try {
      onReopen(await loadSubmission(lesson, id));
      fill(notices);
    } catch (error) {
      fill(notices, errorNotice(error));
    }
  }

  function show(submissions: SubmissionSummary[]) {
    const rows = submissions.map((each) => historyRow(each, () => void reopen(each.id)));
    const empty = el('p', { class: 'soft' }, t('noHistory'));
    fill(list, rows.length > 0 ? el('ol', { class: 'plain-list history' }, ...rows) : empty);
  }

  return { element: el('div', { class: 'stack' }, notices, list), show };
}
