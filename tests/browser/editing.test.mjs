// The editor, and the help around it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible } from '../support/browser.mjs';
import { button, editorText, LESSON, RIGHT, seen, useWorkshop, write } from './workshop.mjs';

const { visit } = useWorkshop();

test('a compile error is underlined while typing, and explained at its place', async (t) => {
  const page = await visit(t, LESSON);
  await write(page, RIGHT.replace('gravity * dt', '/* 重力🙂 */ gravty * dt'));
  assert.equal(await page.locator('.cm-lintRange-error').innerText(), 'gravty');
  await button(page, 'Check').click();
  const card = page.locator('.results .diagnostic').first();
  assert.equal(await card.locator('mark').innerText(), 'gravty');
  assert.match(await card.innerText(), /\bgravity\b/);
  await card.getByText('The compiler’s own words').click();
  assert.match(await card.locator('details pre').innerText(), /undeclared/);
  await assertAccessible(page);

  await card.getByRole('button', { name: /^Line 11/ }).click();
  await page.keyboard.press('Control+Delete');
  await page.keyboard.insertText('gravity');
  await page.locator('.problems').waitFor({ state: 'hidden' });
});

test('what a script prints stays text', async (t) => {
  const page = await visit(t, LESSON);
  await write(page, `#include <stdio.h>\n${RIGHT}void start(void) { puts("<b>bold</b>"); }`);
  await button(page, 'Check').click();
  assert.match(await page.locator('.printed pre').textContent(), /<b>bold<\/b>/);
});

test('an IME composes undisturbed, and one click mends what it left in code', async (t) => {
  const page = await visit(t, LESSON);
  const ime = await page.context().newCDPSession(page);
  const compose = (text) =>
    ime.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await write(page, 'float g');
  for (const text of ['＝', '＝１', '＝１；']) await compose(text);
  assert.equal(await page.locator('.look-alike').count(), 0);
  await page.keyboard.insertText('＝１；');
  await seen(page, '3 characters only look like C');
  await page.keyboard.type(' // ');
  for (const text of ['ｊ', 'じゅう', 'じゅうりょく']) await compose(text);
  await page.keyboard.insertText('重力（下向き）');
  assert.equal(await page.locator('.look-alike').count(), 3);
  await button(page, 'Mend all').click();
  assert.equal(await editorText(page), 'float g=1; // 重力（下向き）');
});

test('completion and hover help know the lesson’s groups and no others', async (t) => {
  const page = await visit(t, LESSON);
  await write(page, '// controllerMove\n');
  await page.keyboard.press('Control+Space');
  await page.getByRole('option', { name: 'isGrounded' }).waitFor();
  assert.equal(await page.getByRole('option', { name: 'rayCast' }).count(), 0);
  await page.keyboard.type('isgr');
  await seen(page, 'Did the last controllerMove end on ground?');
  await page.getByRole('option', { name: 'isGrounded' }).click();
  assert.equal(await editorText(page), '// controllerMove\nisGrounded');
  await page
    .locator('.cm-line')
    .last()
    .hover({ position: { x: 30, y: 8 } });
  await seen(page.locator('.cm-tooltip-hover'), 'bool isGrounded(void);');
});

test('Tab indents while editing, and leaves after Escape', async (t) => {
  const page = await visit(t, LESSON);
  await write(page, '1');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  assert.equal(await page.locator('.cm-content:focus').count(), 0);
  assert.equal(await editorText(page), '    1');
});

test('a script is uploaded as Notepad saves it, reset with undo, and downloaded', async (t) => {
  const page = await visit(t, LESSON, { expectedErrors: /400.*decode/ });
  const starter = await editorText(page);
  const upload = async (name, buffer) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Upload a script').click(),
    ]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer });
  };
  await upload('diver.c', Buffer.from('\ufeff// 重力\r\nint a;\r\n', 'utf16le'));
  await seen(page, 'Opened diver.c');
  await upload('diver.pdf', Buffer.from('%PDF-1.7\n'));
  await seen(page.locator('.notice.bad'), 'PDF');
  await button(page, 'Reset to the starter').click();
  assert.equal(await editorText(page), starter);
  await button(page, 'Undo').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the script').click(),
  ]);
  assert.equal(file.suggestedFilename(), 'manual-gravity.c');
  assert.equal(readFileSync(await file.path(), 'utf8'), '// 重力\nint a;\n');
});

test('the quiz explains each answer, and the solution waits for a yes', async (t) => {
  const page = await visit(t, LESSON);
  await page.getByRole('tab', { name: 'Quiz' }).click();
  const question = page.locator('.question').first();
  const verdicts = [];
  for (const answer of await question.getByRole('button').all()) {
    await answer.click();
    verdicts.push(await question.locator('.why > strong').innerText());
  }
  assert.deepEqual(new Set(verdicts), new Set(['Right', 'Not quite']));
  await assertAccessible(page);

  await page.getByRole('tab', { name: 'Challenge' }).click();
  await button(page, 'Show the solution').click();
  await page.keyboard.press('Escape');
  assert.equal(await page.locator('.solution').isVisible(), false);
  await button(page, 'Show the solution').click();
  await button(page.getByRole('dialog'), 'Show the solution').click();
  await button(page, 'Put it in the editor').click();
  await button(page, 'Check').click();
  await seen(page, 'Passed!');
});

test('the reference is searched in Japanese, and an unknown lesson is said to be missing', async (t) => {
  const page = await visit(t, '/reference', { locale: 'ja-JP', expectedErrors: /404/ });
  const found = async (query) => {
    await page.getByRole('searchbox').fill(query);
    return page.locator('dt').allInnerTexts();
  };
  assert.deepEqual(await found('内積'), ['float vec3Dot(Vec3 a, Vec3 b);']);
  assert.deepEqual(await found('ＳＥＴＬＡＭＰ'), ['void setLamp(bool on);']);
  await assertAccessible(page);
  await page.goto('/lessons/no-such-lesson');
  await seen(page, 'ページが見つかりません');
});
