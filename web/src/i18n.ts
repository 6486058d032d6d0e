// The reader's language. Changing it builds the page anew, so nothing needs to listen for it.
import { readStored, writeStored } from './storage';

export type Language = 'en' | 'ja';

let current: Language =
  [readStored('language'), ...navigator.languages]
    .map((tag) => tag?.slice(0, 2))
    .find((code) => code === 'en' || code === 'ja') ?? 'en';

export function language(): Language {
  return current;
}

export function setLanguage(chosen: Language): void {
  current = chosen;
  writeStored('language', chosen);
}

/**
 * Makes a folder's own `t(key, values)`. Both tables must have the same keys, and `{name}` in a
 * text is replaced by `values.name`.
 */
export function messages<Key extends string>(tables: {
  en: Record<Key, string>;
  ja: Record<NoInfer<Key>, string>;
}): (key: Key, values?: Record<string, string | number>) => string {
  return (key, values = {}) =>
    tables[current][key].replace(/\{(\w+)\}/g, (whole, name: string) =>
      String(values[name] ?? whole),
    );
}
