// Making a class's folder or ZIP, grading it, and reading XML.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { SaxesParser } from 'saxes';
import { hangtime, lessonFile, root, scratch } from './hangtime.mjs';
import { DIVER } from './scripts.mjs';

export const RIGHT = lessonFile(DIVER, 'solution.c');
/** It scores 75. */
export const NO_RESET = lessonFile(DIVER, 'mistakes/no-reset.c');

export const cp932 = (text) =>
  execFileSync('iconv', ['-f', 'UTF-8', '-t', 'CP932'], { input: text });

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

function crc32(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Little-endian numbers, from pairs of a size in bytes and a value. */
function pack(...pairs) {
  const bytes = [];
  for (let i = 0; i < pairs.length; i += 2)
    for (let byte = 0; byte < pairs[i]; byte++) bytes.push((pairs[i + 1] >>> (8 * byte)) & 255);
  return Buffer.from(bytes);
}

/**
 * A ZIP of [name, contents, { flags, mode, packed }] entries. ZIP libraries cannot write what the
 * tests need: a name given as bytes has no UTF-8 flag, and `packed` replaces the deflated data.
 */
export function zip(entries) {
  const [members, directory] = [[], []];
  let offset = 0;
  for (const [name, contents = '', { flags = 0, mode = 0, packed } = {}] of entries) {
    const [path, bytes] = [Buffer.from(name), Buffer.from(contents)];
    const data = packed ?? (bytes.length ? deflateRawSync(bytes) : bytes);
    const common = Buffer.concat([
      pack(2, 20, 2, flags | (typeof name === 'string' ? 0x800 : 0), 2, data.length ? 8 : 0, 4, 0),
      pack(4, crc32(bytes), 4, data.length, 4, bytes.length, 2, path.length, 2, 0),
    ]);
    members.push(pack(4, 0x04034b50), common, path, data);
    directory.push(pack(4, 0x02014b50, 2, mode ? 0x314 : 20), common);
    directory.push(pack(2, 0, 4, 0, 4, mode << 16, 4, offset), path);
    offset += 30 + path.length + data.length;
  }
  const [listing, count] = [Buffer.concat(directory), Math.min(entries.length, 0xffff)];
  const end = pack(4, 0x06054b50, 4, 0, 2, count, 2, count, 4, listing.length, 4, offset, 2, 0);
  return Buffer.concat([...members, listing, end]);
}

export function saved(name, contents) {
  const path = join(scratch(), name);
  writeFileSync(path, contents);
  return path;
}

/** A folder of { path: contents }. A path that ends in a slash is an empty folder. */
export function folderOf(files) {
  const folder = scratch();
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, `${path}x`)), { recursive: true });
    if (!path.endsWith('/')) writeFileSync(join(folder, path), contents);
  }
  return folder;
}

export const grade = (path, ...args) => hangtime(['grade', DIVER, path, ...args]);

export async function rowsOf(path, ...args) {
  const run = await grade(path, '--format', 'json', ...args);
  assert.notEqual(run.stdout, '', run.stderr);
  return JSON.parse(run.stdout);
}

/** A folder of lessons in which the diver's checks.c does not compile. */
export function brokenLessons() {
  const lessons = scratch();
  cpSync(join(root, 'lessons', DIVER), join(lessons, DIVER), { recursive: true });
  writeFileSync(join(lessons, DIVER, 'checks.c'), 'this is not C');
  return lessons;
}

/** The root as { tag, attributes, text, children }. Throws unless the XML is well formed. */
export function parseXml(xml) {
  const parser = new SaxesParser();
  const open = [{ children: [], text: '' }];
  parser.on('opentag', ({ name, attributes }) => {
    const element = { tag: name, attributes, text: '', children: [] };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on('text', (text) => (open.at(-1).text += text));
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  return open[0].children[0];
}
