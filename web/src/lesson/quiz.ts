// The quick questions. They are for the learner alone, so only this browser remembers the answers.
import type { Lesson, Question } from '../api';
import { el, fill } from '../dom';
import { readStored, writeStored } from '../storage';
import { liveRegion } from '../ui/controls';
import { prose } from '../ui/prose';
import { t } from './text';

function questionCard({ text, answers }: Question, number: number, storageKey: string) {
  const verdict = liveRegion();
  const buttons = answers.map((answer, index) => {
    const onclick = () => {
      writeStored(storageKey, String(index));
      choose(index);
    };
    const letter = el(
      'span',
      { class: 'disc', 'aria-hidden': true },
      String.fromCharCode(65 + index),
    );
    return el(
      'button',
      { class: 'answer', 'aria-pressed': false, onclick },
      letter,
      prose(answer.text),
    );
  });

  function choose(chosen: number) {
    const answer = answers[chosen];
    if (!answer) return;
    const tone = answer.right ? 'good' : 'bad';
    buttons.forEach((button, index) => {
      button.className = index === chosen ? `answer ${tone}` : 'answer';
      button.setAttribute('aria-pressed', String(index === chosen));
    });
    const word = el('strong', {}, t(answer.right ? 'right' : 'wrong'));
    fill(verdict, el('div', { class: `why ${tone}` }, word, prose(answer.why)));
  }

  choose(Number(readStored(storageKey) ?? -1));
  const heading = el('h2', {}, t('question', { number }));
  return el('div', { class: 'stack question' }, heading, prose(text), ...buttons, verdict);
}

export function createQuiz({ id, questions }: Lesson): HTMLElement {
  const cards = questions.map((question, index) =>
    questionCard(question, index + 1, `quiz:${id}:${index}`),
  );
  return el('div', { class: 'stack sections' }, ...cards);
}
