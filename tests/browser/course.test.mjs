// Every lesson, one after another: open it, play the solution, pass, and go on to the next.
// SHOTS=FOLDER keeps a screenshot of each.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { replaceSource, settled } from '../support/game.mjs';
import { hangtime, lessonFile } from '../support/hangtime.mjs';
import { button, seen, useWorkshop } from './workshop.mjs';

const KEYS = { horizontal: 'ArrowRight', jump: 'Space', action: 'KeyE' };

const { visit } = useWorkshop();
const ids = JSON.parse((await hangtime(['list', '--format', 'json'])).stdout).map(({ id }) => id);

async function play(page, id) {
  const keys = (JSON.parse(lessonFile(id, 'lesson.json')).view.keys ?? []).flatMap(
    (key) => KEYS[key] ?? [],
  );
  await button(page, 'Play').click();
  for (const key of keys) await page.keyboard.down(key);
  await page.locator('.game-clock', { hasText: /frame (1[2-9]|[2-9]\d|\d{3})/ }).waitFor();
  for (const key of keys) await page.keyboard.up(key);
  await page.keyboard.press('KeyP');
  await settled(page);
}

/** Code that is cut off at the pane's edge, and operators that a line's end has broken in two. */
function unreadableCode() {
  const panel = document.querySelector('#panel-learn');
  const faults = [...panel.querySelectorAll('pre')].filter((it) => it.scrollWidth > it.clientWidth);
  const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    if (!text.parentElement.closest('code')) continue;
    for (const { index } of text.data.matchAll(/-[=>\d]/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 2);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(text);
    }
  }
  return faults.map((it) => it.textContent);
}

test('every lesson opens, plays and passes', async (t) => {
  const page = await visit(t, `/lessons/${ids[0]}`);
  for (const id of ids) {
    await page.waitForURL(`**/lessons/${id}`);
    await seen(page, `${id}.c`);
    await page.waitForFunction(() => document.querySelector('#panel-learn img')?.naturalWidth > 0);
    assert.deepEqual(await page.evaluate(unreadableCode), [], id);
    await replaceSource(page, lessonFile(id, 'solution.c'));
    await play(page, id);
    await button(page, 'Check').click();
    await seen(page, 'Passed!');
    if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${id}.png`) });
    if (id !== ids.at(-1)) await page.getByRole('link', { name: /^Next/ }).last().click();
  }
  const { lessons } = await page.evaluate(async () => (await fetch('/api/progress')).json());
  assert.deepEqual(
    ids.filter((id) => !lessons[id].passed),
    [],
  );
});
