import './styles/tokens.css';
import './styles/base.css';
import './ui/ui.css';
import { loadCoursePage } from './course';
import { loadLessonPage } from './lesson';
import { createPlaygroundPage } from './playground';
import { loadProgressPage } from './progress';
import { referencePage } from './reference';
import { missingPage } from './shell/failure';
import type { PageLoader } from './shell/page';
import { startRouter } from './shell/router';
import { t } from './shell/text';

const PAGES: Record<string, PageLoader> = {
  '/': loadCoursePage,
  '/playground': async () => () => ({ ...createPlaygroundPage(), title: t('playground') }),
  '/progress': loadProgressPage,
  '/reference': async () => referencePage,
};

startRouter((path) => {
  const lesson = path.match(/^\/lessons\/([a-z0-9-]+)$/)?.[1];
  if (lesson) return () => loadLessonPage(lesson);
  return PAGES[path] ?? (async () => missingPage);
});
