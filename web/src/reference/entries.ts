// The script API in the reader's language. English comes from hangtime.h, Japanese from ja.json.
import header, { type ApiEntry, type ApiGroup } from 'hangtime.h';
import { language } from '../i18n';
import table from './ja.json';

const ja: Record<keyof typeof table, Record<string, string>> = table;
const COMMENTED_MEMBER = /((\w+)(?:\[\d+\])?; +\/\/ )(.*)/g;

function inJapanese(entry: ApiEntry): ApiEntry {
  const declaration = entry.declaration.replace(
    COMMENTED_MEMBER,
    (_, code: string, member: string, comment: string) =>
      code + (ja.members[`${entry.name}.${member}`] ?? comment),
  );
  return { ...entry, declaration, help: ja.help[entry.name] ?? entry.help };
}

/** Core and the `offered` groups; without that list, every group. */
export function apiGroups(offered?: string[]): ApiGroup[] {
  const groups = header.filter(({ name }) => name === 'core' || (offered?.includes(name) ?? true));
  if (language() === 'en') return groups;
  return groups.map(({ name, summary, entries }) => ({
    name,
    summary: ja.groups[name] ?? summary,
    entries: entries.map(inJapanese),
  }));
}
