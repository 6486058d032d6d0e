// What stands in for a page that is missing or could not be loaded.
import { ApiError } from '../api';
import { el, type Child } from '../dom';
import { button } from '../ui/controls';
import type { Page } from './page';
import { t } from './text';

const RETRY_MS = 5000;

function messagePage(title: string, ...content: Child[]): Page {
  const picture = el('i', { class: 'logo' });
  return {
    title,
    element: el('div', { class: 'failure' }, picture, el('h1', {}, title), ...content),
  };
}

export function missingPage(): Page {
  const home = el('a', { href: '/', class: 'button primary' }, t('home'));
  return messagePage(t('missing'), el('p', {}, t('missingText')), home);
}

export function failurePage(error: unknown, retry: () => void): Page {
  if (!(error instanceof ApiError)) reportError(error);
  else if (error.status === 404) return missingPage();
  const passing = error instanceof ApiError && error.kind !== 'refused';
  const timer = passing ? setTimeout(retry, RETRY_MS) : undefined;
  const page = messagePage(
    t('failed'),
    el('p', {}, error instanceof Error ? error.message : String(error)),
    passing && el('p', {}, t('willRetry')),
    button(t('retry'), retry, 'primary'),
  );
  return { ...page, dispose: () => clearTimeout(timer) };
}
