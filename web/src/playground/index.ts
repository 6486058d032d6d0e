// The playground: ungraded, for tuning a real game's jump.
import { ApiError, api } from '../api';
import { el, fill } from '../dom';
import { isTuningLink } from './link';
import { t } from './strings';
import { Workbench } from './workbench';
import './playground.css';

export function createPlaygroundPage(): { element: HTMLElement; dispose(): void } {
  const element = el('div', { class: 'playground' });
  let workbench: Workbench | null = null;
  let latest = 0;

  const close = () => {
    latest++;
    workbench?.dispose();
    workbench = null;
  };
  const open = async () => {
    close();
    const attempt = latest;
    fill(element, el('p', { class: 'soft', role: 'status' }, t('loading')));
    try {
      const lesson = await api.lesson('playground');
      if (attempt !== latest) return;
      workbench = new Workbench(lesson);
      fill(element, workbench.element);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const retry = el('button', { type: 'button', class: 'button', onclick: open }, t('retry'));
      fill(element, el('p', { class: 'row', role: 'alert' }, error.message, retry));
    }
  };
  // A link pasted over this page's own address changes only the fragment.
  const onFragment = () => isTuningLink(location.hash.slice(1)) && open();

  addEventListener('hashchange', onFragment);
  void open();
  return {
    element,
    dispose() {
      removeEventListener('hashchange', onFragment);
      close();
    },
  };
}
