import './styles/tokens.css';
import './styles/base.css';
import { language } from './i18n';

document.documentElement.lang = language();
