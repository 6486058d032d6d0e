import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importModules } from '../support/page-module.mjs';

const { findLookAlikes } = await importModules('editor/look-alikes.ts');

function mend(text) {
  return findLookAlikes(text).reduceRight(
    (mended, { from, to, plain }) => mended.slice(0, from) + plain + mended.slice(to),
    text,
  );
}

const MENDED = {
  'full-width spaces': ['\u3000\u3000x = 1;', '  x = 1;'],
  'full-width letters and punctuation': ['ｓｔａｒｔ（）｛ｘ＝１．５；｝', 'start(){x=1.5;}'],
  'no-break and zero-width spaces': ['a\u00a0=\u200b\ufeff 1;', 'a = 1;'],
  'minus signs and dashes': ['x = −1 – 2 ー 3;', 'x = -1 - 2 - 3;'],
  'what an IME makes of , . [ ] /': ['f(a「0」、 1。5 ・ 2);', 'f(a[0], 1.5 / 2);'],
  'signs from a formula': ['a × b ≤ c ÷ d', 'a * b <= c / d'],
  'curly quotes, but not what they hold': ['puts(“着地！　ＯＫ”)；', 'puts("着地！　ＯＫ");'],
  'two curly strings on a line': ['f(“a”，“b”);', 'f("a","b");'],
  'a string with only its end curly': ['puts("a”)；', 'puts("a");'],
  'curly single quotes': ['c = ‘a’;', "c = 'a';"],
  'a full-width comment mark, but not the comment': [
    '／／　重力（下向き）\n；',
    '//　重力（下向き）\n;',
  ],
  'a full-width block comment': ['／＊　あ！＊／；', '/*　あ！*/;'],
  'a Markdown fence': ['```c\nint a;\n```\n', 'int a;\n'],
  'a fence of tildes': ['~~~\nint a;\n~~~', 'int a;\n'],
  'code after a comment': ['/* （ */ （', '/* （ */ ('],
  'code after a quote in a character': ["c = '\"'；", "c = '\"';"],
  'code after a string that holds //': ['puts("http://a")；', 'puts("http://a");'],
  'code after an emoji': ['/* 🙂 */；', '/* 🙂 */;'],
  'the line after an unclosed string': ['puts("あ！\nx；', 'puts("あ！\nx;'],
};

const LEFT_ALONE = {
  'a line comment': '// 速さ（m／s）は　“−1”',
  'a continued line comment': '// a \\\n（続き）',
  'a block comment': '/* 一行目；＊／\n```\n二行目（） */',
  'an unclosed block comment': '/* （',
  'a string': 'puts("“こんにちは”、世界！");',
  'a string with an escaped quote': 'puts("\\"！");',
  'a Japanese name': 'float スピード・メーター;',
  nothing: '',
};

for (const [name, [typed, meant]] of Object.entries(MENDED)) {
  test(`mends ${name}`, () => {
    assert.equal(mend(typed), meant);
    assert.deepEqual(findLookAlikes(meant), []);
  });
}

for (const [name, text] of Object.entries(LEFT_ALONE)) {
  test(`leaves alone ${name}`, () => assert.deepEqual(findLookAlikes(text), []));
}
