// The message files of every language must offer the same keys, with the same values to fill in.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { root } from '../support/hangtime.mjs';

const folder = join(root, 'checker', 'messages');

function sections(language) {
  return readdirSync(join(folder, language)).flatMap((file) =>
    readFileSync(join(folder, language, file), 'utf8')
      .split(/^::: /m)
      .slice(1)
      .map((section) => {
        const [key, ...lines] = section.trim().split('\n');
        return { key: key.trim(), text: lines.join('\n') };
      }),
  );
}

const placeholders = (text) => [...new Set(text.match(/\{[a-zA-Z][\w.-]*\}/g))].sort();
const shape = (list) => Object.fromEntries(list.map(({ key, text }) => [key, placeholders(text)]));
const [english, japanese] = [sections('en'), sections('ja')];

test('both languages have the same keys and placeholders', () => {
  assert.ok(english.length > 0);
  assert.deepEqual(shape(japanese), shape(english));
});

test('no key is defined twice', () => {
  for (const list of [english, japanese]) {
    const keys = list.map(({ key }) => key);
    assert.deepEqual(
      keys.filter((key, index) => keys.indexOf(key) !== index),
      [],
    );
  }
});

test('no message is empty or leaves a backtick open', () => {
  for (const { key, text } of [...english, ...japanese]) {
    assert.notEqual(text, '', key);
    assert.equal(text.split('`').length % 2, 1, key);
  }
});
