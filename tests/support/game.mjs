// Running the page's own modules under Node, and reading the game in a browser.
/* global ClipboardEvent, DataTransfer, document, requestAnimationFrame */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './hangtime.mjs';

const esbuild = createRequire(join(root, 'web/package.json'))('esbuild');

/** Bundles `contents`, whose imports start from web/src. Resolves to { js, css }. */
export async function bundle(contents, options = {}) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents, resolveDir: join(root, 'web/src') },
    bundle: true,
    write: false,
    outdir: 'bundle',
    loader: { '.woff2': 'dataurl' },
    ...options,
  });
  const text = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  return { js: text('.js'), css: text('.css') };
}

/** Everything that these modules of web/src export. */
export async function importModules(...paths) {
  const contents = paths.map((path) => `export * from './${path}';`).join('\n');
  const { js } = await bundle(contents, { format: 'esm', define: { 'navigator.languages': '[]' } });
  return import(`data:text/javascript;base64,${Buffer.from(js).toString('base64')}`);
}

export async function post(server, path, body) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(`${server.url}/api/lessons/${path}`, { method: 'POST', body: text });
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  return response.json();
}

/** Waits until the game has drawn the server's answer to everything done so far. */
export async function settled(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator('.game-view[aria-busy=false]').waitFor();
}

export async function replaceSource(page, source) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.evaluate((text) => {
    const paste = new ClipboardEvent('paste', { clipboardData: new DataTransfer() });
    paste.clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(paste);
  }, source);
  await settled(page);
}

export const readout = (page, name) =>
  page.locator('.game-readouts:visible > div', { hasText: name }).locator('dd');
