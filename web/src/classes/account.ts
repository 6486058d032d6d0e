// Who is signed in at this browser, which the next person at a shared computer must see at once.
import type { Membership } from '../api';
import { el, fill, svgIcon, type Child } from '../dom';
import { storedKeys, writeStored } from '../storage';
import { notice } from '../ui/controls';
import { t } from './text';
import './classes.css';

const PERSON = 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c1-6 14-6 15 0';

const link = el('a', { href: '/class', class: 'account', hidden: true });
let current: Membership | undefined;

export function showAccount(membership?: Membership): void {
  current = membership;
  link.hidden = !membership;
  if (!membership) return;
  link.title = t('account', { name: membership.learner });
  fill(link, svgIcon(PERSON), el('span', {}, membership.learner));
}

/** For the header. It is hidden for a learner alone. */
export function accountLink(): HTMLElement {
  showAccount(current);
  return link;
}

/** A result with another seed than the learner's own shows that their sign-in has been ended. */
export function signedOutNotice(seed: number): Child {
  if (!current || current.seed === seed) return undefined;
  return notice('warn', t('signedOut'), el('a', { href: '/class', class: 'button' }, t('signIn')));
}

export function forgetThisBrowser(): void {
  for (const key of storedKeys('')) if (key !== 'language') writeStored(key, null);
}

/** Loads the page anew, so that nothing of the last learner's is left in memory or in another tab. */
export function startAfresh(path: string): void {
  writeStored('account', String(Math.random()));
  location.assign(path);
}

window.addEventListener('storage', ({ key, newValue }) => {
  const teaching = location.pathname.startsWith('/teacher');
  if (key === 'hangtime:account' && newValue && !teaching) location.replace('/class');
});
