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

test('every lesson opens, plays and passes', async (t) => {
  const page = await visit(t, `/lessons/${ids[0]}`, { reducedMotion: 'reduce' });
  for (const id of ids) {
    await page.waitForURL(`**/lessons/${id}`);
    await seen(page, `${id}.c`);
    await page.waitForFunction(() => document.querySelector('#panel-learn img')?.naturalWidth > 0);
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
