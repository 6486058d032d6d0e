import { accountLink } from '../classes/account';
import { el } from '../dom';
import { language, setLanguage } from '../i18n';
import { button } from '../ui/controls';
import { icon } from '../ui/icons';
import { t } from './text';

const SECTIONS = [
  ['/', 'course', 'book'],
  ['/playground', 'playground', 'sliders'],
  ['/reference', 'reference', 'code'],
  ['/progress', 'progress', 'chart'],
] as const;

function languageButton(onChange: () => void) {
  const [code, name] =
    language() === 'en' ? (['ja', '日本語'] as const) : (['en', 'English'] as const);
  const choose = () => {
    setLanguage(code);
    onChange();
  };
  return Object.assign(button(name, choose, 'quiet language', 'globe'), { lang: code });
}

export function headerParts(main: HTMLElement, onLanguageChange: () => void): HTMLElement[] {
  const links = SECTIONS.map(([href, name, symbol]) =>
    el(
      'a',
      { href, title: t(name), 'aria-current': href === location.pathname ? 'page' : undefined },
      icon(symbol),
      el('span', {}, t(name)),
    ),
  );
  return [
    button(t('skip'), () => main.focus(), 'primary skip'),
    el('a', { href: '/', class: 'brand' }, el('i', { class: 'logo' }), el('span', {}, 'Hangtime')),
    el('nav', { 'aria-label': t('site') }, ...links),
    accountLink(),
    languageButton(onLanguageChange),
  ];
}
