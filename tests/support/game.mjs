// Asking the server for a run, and reading the game in a browser.
/* global ClipboardEvent, DataTransfer, document, requestAnimationFrame */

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
