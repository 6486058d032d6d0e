// The class page: joining, signing in with a card, and signing out.
import type { Membership, Progress } from '../api';
import { loadProgress } from '../course/standing';
import { el, fill, type Child } from '../dom';
import { draftsSettled } from '../lesson/drafts';
import type { Page } from '../shell/page';
import { storedKeys } from '../storage';
import { confirmed } from '../ui/confirm';
import { card, checkbox, explanation, field, form, submitButton } from '../ui/forms';
import { forgetThisBrowser, showAccount, startAfresh } from './account';
import { classApi } from './api';
import { t } from './text';

const CODE_FIELD = { class: 'field typed-code', required: true, autocapitalize: 'characters' };

/** Kept until the tab loads anew, so that a change of language does not lose it. */
let newCard: string | undefined;

function joinCard(onJoined: (membership: Membership) => void): HTMLElement {
  const code = field(t('classCode'), { ...CODE_FIELD, placeholder: 'XXXX-XXXX' });
  const name = field(t('yourName'), { required: true, maxlength: 60 });
  async function join() {
    const joined = await classApi.join(code.input.value, name.input.value);
    newCard = joined.card;
    onJoined(joined.class);
    return [];
  }
  const actions = el('div', {}, submitButton(t('join')));
  return card(
    t('joinTitle'),
    explanation(t('joinText')),
    form(join, code.element, name.element, actions),
  );
}

function signInCard(progress: Progress): HTMLElement {
  const code = field(t('signInCode'), { ...CODE_FIELD, placeholder: 'XXXX-XXXX-XXXX' });
  const keep = checkbox(t('keep'));
  const hasWork = Object.keys(progress.lessons).length > 0;
  async function signIn() {
    await classApi.signIn(code.input.value, keep.input.checked);
    if (!keep.input.checked) forgetThisBrowser();
    startAfresh('/');
    return [];
  }
  const actions = el('div', {}, submitButton(t('signIn')));
  return card(
    t('signInTitle'),
    explanation(t('signInText')),
    form(signIn, code.element, hasWork && keep.element, actions),
  );
}

async function signOut() {
  const question = { title: t('unsavedTitle'), text: t('unsavedText'), yes: t('signOut') };
  const unsaved = storedKeys('draft:').length > 0;
  if (unsaved && !(await confirmed({ ...question, look: 'danger' }))) return [];
  await classApi.signOut();
  forgetThisBrowser();
  startAfresh('/class');
  return [];
}

function memberParts({ name, learner, number }: Membership): Child[] {
  const onward = el('a', { href: '/', class: 'button primary' }, t('toCourse'));
  return [
    el('h1', { tabindex: -1 }, newCard ? t('welcome', { class: name }) : name),
    newCard &&
      card(
        t('signInCode'),
        el('p', {}, t('writeDown')),
        el('p', { class: 'shown-code' }, newCard),
        el('div', {}, onward),
      ),
    card(
      t('signedInAs', { name: number ? `${learner} (${number})` : learner }),
      el('p', {}, t('sharedComputer')),
      explanation(t('signOutText')),
      form(signOut, el('div', {}, submitButton(t('signOut'), newCard ? '' : 'primary'))),
    ),
  ];
}

export async function loadClassPage() {
  await draftsSettled();
  const progress = await loadProgress();
  return (): Page => {
    const element = el('div', { class: 'sheet stack class-page' });
    function joined(membership: Membership) {
      showAccount(membership);
      fill(element, ...memberParts(membership));
      element.querySelector('h1')?.focus();
    }
    const waysIn = () => [
      el('h1', {}, t('title')),
      explanation(t('intro')),
      el('div', { class: 'side-by-side' }, joinCard(joined), signInCard(progress)),
      el('p', {}, el('a', { href: '/teacher' }, t('forTeachers'))),
    ];
    fill(element, ...(progress.class ? memberParts(progress.class) : waysIn()));
    return { title: progress.class?.name ?? t('title'), element };
  };
}
