// The system's Chromium, for tests that use the page as a learner does.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const TIMEOUT_MS = 60_000;
/** Neither an emulated graphics card nor an optimising compiler repays its cost in a short visit. */
const THRIFT = ['--disable-gpu', '--js-flags=--max-optimized-bytecode-size=0 --no-maglev'];

/** The headless shell comes first: the same engine, without a window's toolbars to start and draw. */
function findChromium() {
  const path = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, 'Chromium is not on PATH');
  return path;
}

/** One browser serves a whole test file; close it in `after`. */
export function launchBrowser(args = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...THRIFT, ...args] });
}

/**
 * A page in a fresh profile that closes with the test `t`, which fails if any of its tabs logs an
 * error or throws. `expectedErrors` matches what the test provokes on purpose, such as a refused
 * request; the other options are Playwright's for a context.
 */
export async function openPage(t, browser, { expectedErrors, ...options } = {}) {
  // The smallest window with three columns, and no idle animation: drawing is most of the cost.
  const viewport = { width: 1100, height: 700 };
  const defaults = { locale: 'en-US', viewport, reducedMotion: 'reduce' };
  const context = await browser.newContext({ ...defaults, ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  const errors = [];
  context.on('weberror', (event) => errors.push(event.error().stack));
  context.on('console', (message) => {
    const text = `${message.text()} (${message.location().url})`;
    if (message.type() === 'error' && !expectedErrors?.test(text)) errors.push(text);
  });
  t.after(async () => {
    const seen = [...errors];
    await context.close();
    assert.deepEqual(seen, [], 'the page logged errors');
  });
  return context.newPage();
}

/** Fails on any violation of axe's rules in the page as it stands. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], preload: false }),
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}
