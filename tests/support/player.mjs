// Playing scripts in a test lesson that offers every group of the API.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { root } from './hangtime.mjs';
import { startServer } from './server.mjs';

const HEADERS = '#include "hangtime.h"\n#include <stdio.h>\n';

export async function startPlayer() {
  const server = await startServer({ args: ['--lessons', join(root, 'tests/fixtures/lessons')] });

  /** The reply to a Play request, of one frame unless `request` says otherwise. */
  async function play(source, request = {}) {
    const body = JSON.stringify({ source: HEADERS + source, count: 1, ...request });
    const address = `${server.url}/api/lessons/everything/play`;
    return (await fetch(address, { method: 'POST', body })).json();
  }

  async function printed(source, request) {
    const reply = await play(source, request);
    assert.equal(reply.status, 'ok', JSON.stringify(reply.diagnostics ?? reply));
    return reply.output.map(({ text }) => text).join('');
  }

  return { play, printed, stop: server.stop };
}
