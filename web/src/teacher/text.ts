import { messages } from '../i18n';
import { en } from './text-en';
import { ja } from './text-ja';

export const t = messages({ en, ja });
