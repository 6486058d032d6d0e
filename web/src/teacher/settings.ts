// A class's name, rules, lessons and due dates.
import type { Assignment, LessonSummary } from '../api';
import { el } from '../dom';
import { button, notice } from '../ui/controls';
import { card, checkbox, explanation, field, form, submitButton } from '../ui/forms';
import type { Desk, Section } from './desk';
import { ask } from './dialog';
import { t } from './text';

/** The time on the reader's own clock, as a datetime-local field takes it. */
function localTime(seconds: number): string {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16);
}

function lessonRow({ id, title, unit }: LessonSummary, assigned?: Assignment) {
  const chosen = checkbox(title, Boolean(assigned));
  const due = el('input', {
    class: 'field',
    type: 'datetime-local',
    min: '2000-01-01T00:00',
    max: '2999-12-31T23:59',
    value: assigned?.due ? localTime(assigned.due) : undefined,
    disabled: !assigned,
    'aria-label': t('dueOf', { title }),
  });
  function choose(on: boolean) {
    chosen.input.checked = on;
    due.disabled = !on;
  }
  chosen.input.addEventListener('change', () => choose(chosen.input.checked));
  const value = (): Assignment[] =>
    chosen.input.checked ? [{ id, due: due.value ? Date.parse(due.value) / 1000 : null }] : [];
  return { unit, choose, value, element: el('li', {}, chosen.element, due) };
}

function lessonChooser({ course, group }: Desk) {
  const rows = course.map((lesson) =>
    lessonRow(
      lesson,
      group.lessons.find(({ id }) => id === lesson.id),
    ),
  );
  const chooseAll = (on: boolean) => () => rows.forEach((row) => row.choose(on));
  const units = [...new Map(course.map(({ unit, unitTitle }) => [unit, unitTitle]))];
  const lists = units.flatMap(([id, title]) => [
    el('h3', {}, title),
    el(
      'ul',
      { class: 'plain-list ruled lesson-choices' },
      ...rows.filter(({ unit }) => unit === id).map((row) => row.element),
    ),
  ]);
  const shortcuts = el(
    'div',
    { class: 'row' },
    button(t('chooseAll'), chooseAll(true)),
    button(t('chooseNone'), chooseAll(false)),
  );
  return {
    element: card(t('lessonsAndDues'), explanation(t('lessonsText')), shortcuts, ...lists),
    value: () => rows.flatMap((row) => row.value()),
  };
}

function settingsForm(desk: Desk): HTMLElement {
  const { group } = desk;
  const name = field(t('className'), { required: true, maxlength: 60, value: group.name });
  const joinable = checkbox(t('joinable'), group.joinable);
  const solutions = checkbox(t('showSolutions'), group.solutions);
  const lessons = lessonChooser(desk);
  async function save() {
    const changed = await desk.routes.change({
      name: name.input.value,
      joinable: joinable.input.checked,
      solutions: solutions.input.checked,
      lessons: lessons.value(),
    });
    desk.update(changed);
    return [notice('good', t('saved'))];
  }
  const rules = card(
    t('rules'),
    name.element,
    joinable.element,
    solutions.element,
    explanation(t('solutionsText')),
  );
  const element = form(save, rules, lessons.element);
  const outcome = element.lastElementChild as HTMLElement;
  element.append(el('div', { class: 'save-bar' }, submitButton(t('save')), outcome));
  element.addEventListener('input', () => outcome.replaceChildren());
  return element;
}

function askForNewCode(desk: Desk): void {
  ask({
    title: t('newCode'),
    content: [explanation(t('newCodeText'))],
    yes: t('newCode'),
    action: async () => desk.update(await desk.routes.newCode()),
  });
}

function askToDelete({ group, routes }: Desk): void {
  const erase = checkbox(t('eraseAll'));
  ask({
    title: t('deleteTitle', { name: group.name }),
    content: [explanation(t('deleteText')), erase.element],
    yes: t('deleteClass'),
    look: 'danger',
    async action() {
      await routes.delete(erase.input.checked);
      location.assign('/teacher');
    },
  });
}

export const settingsSection: Section = (desk) => [
  settingsForm(desk),
  el(
    'div',
    { class: 'panel padded row' },
    button(t('newCode'), () => askForNewCode(desk), '', 'reset'),
    button(t('deleteClass'), () => askToDelete(desk), 'danger'),
  ),
];
