import './styles/tokens.css';
import './styles/base.css';
import './ui/ui.css';
import { loadCoursePage } from './course';
import { loadProgressPage } from './progress';
import { referencePage } from './reference';
import { missingPage } from './shell/failure';
import type { PageLoader } from './shell/page';
import { startRouter } from './shell/router';

const PAGES: Record<string, PageLoader> = {
  '/': loadCoursePage,
  '/progress': loadProgressPage,
  '/reference': async () => referencePage,
};

startRouter((path) => PAGES[path] ?? (async () => missingPage));
