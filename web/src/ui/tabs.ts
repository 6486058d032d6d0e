import { el } from '../dom';

export interface Tab {
  id: string;
  label: string;
  content: HTMLElement;
}

/** Tabs as WAI-ARIA describes them: one stop for the Tab key, and arrows to move between them. */
export function createTabs(label: string, tabs: Tab[], first: string) {
  const parts = tabs.map(({ id, label, content }) => ({
    id,
    tab: el(
      'button',
      { id: `tab-${id}`, role: 'tab', 'aria-controls': `panel-${id}`, onclick: () => select(id) },
      label,
    ),
    panel: el(
      'div',
      { id: `panel-${id}`, role: 'tabpanel', 'aria-labelledby': `tab-${id}`, tabindex: 0 },
      content,
    ),
  }));

  function select(chosen: string, focus = false) {
    for (const { id, tab, panel } of parts) {
      tab.setAttribute('aria-selected', String(id === chosen));
      tab.tabIndex = id === chosen ? 0 : -1;
      panel.hidden = id !== chosen;
      if (focus && id === chosen) tab.focus();
    }
  }

  function onkeydown(event: KeyboardEvent) {
    const at = parts.findIndex(({ tab }) => tab === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const part = to === undefined || event.altKey ? undefined : parts.at(to % parts.length);
    if (!part) return;
    event.preventDefault();
    select(part.id, true);
  }

  select(first);
  const buttons = parts.map(({ tab }) => tab);
  const list = el('div', { role: 'tablist', 'aria-label': label, onkeydown }, ...buttons);
  return {
    element: el('div', { class: 'tabs' }, list, ...parts.map(({ panel }) => panel)),
    select,
  };
}
