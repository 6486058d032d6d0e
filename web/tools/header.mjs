// Reads hangtime.h into the groups and entries that web/src/reference/header.d.ts describes.

const GROUP_HEADING = /^\/\/ == (\w+): (.*) ==$/m;
const DOCUMENTED = /((?:^\/\/\/ .*\n)+)(typedef (?:struct|enum) \{[^}]*\} \w+;|.*;)/gm;

function parseEntry([, comment, declaration]) {
  const help = comment.replaceAll('/// ', '').trim().replaceAll('\n', ' ');
  const [, name] = declaration.match(declaration.startsWith('typedef') ? /(\w+);$/ : /(\w+)\(/);
  const constants = declaration.match(/\b[A-Z]+_[A-Z_]+\b/g) ?? [];
  return { name, declaration, help, constants };
}

export function parseHeader(text) {
  const [, ...parts] = text.replaceAll('\r\n', '\n').split(GROUP_HEADING);
  const groups = [];
  while (parts.length > 0) {
    const [name, summary, body] = parts.splice(0, 3);
    groups.push({ name, summary, entries: [...body.matchAll(DOCUMENTED)].map(parseEntry) });
  }
  return groups;
}
