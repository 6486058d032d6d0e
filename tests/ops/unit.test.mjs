// The systemd unit. No service is started: systemd only reads it, and names its system calls.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { CHECK, Client, DIVER, ENDLESS, SOLUTION, serverFor, writeFiles } from '../http/client.mjs';
import { build, program, root } from '../support/hangtime.mjs';

const unit = readFileSync(join(root, '.package/hangtime.service'), 'utf8');
const skip = spawnSync('systemd-analyze', ['--version']).status !== 0 && 'systemd is not installed';

function callsIn(names) {
  return names.flatMap((name) => {
    if (!name.startsWith('@')) return name;
    const listing = execFileSync('systemd-analyze', ['syscall-filter', name], { encoding: 'utf8' });
    return callsIn(listing.match(/(?<=^ +)[@\w-]+$/gm));
  });
}

test('the unit leaves scripts their executable memory, and workers time to finish', () => {
  assert.match(unit, /^MemoryDenyWriteExecute=no$/m);
  assert.match(unit, /^KillMode=mixed$/m);
});

test('systemd finds no fault in the unit', { skip }, () => {
  const installed = unit.replace(/^ExecStart=\S+/m, `ExecStart=${program}`);
  const file = join(writeFiles({ 'hangtime.service': installed }), 'hangtime.service');
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', file], { encoding: 'utf8' });
  assert.doesNotMatch(stderr, /hangtime/);
  assert.equal(status, 0);
});

test("the server and its sandboxes work within the unit's system calls", { skip }, async (t) => {
  const calls = callsIn(unit.match(/^SystemCallFilter=(.*)/m)[1].split(' '));
  const server = await serverFor(t, { wrapper: [join(build, 'tests/allow-only'), calls.join()] });
  const client = new Client(server);
  const { status, saved } = (await client.post(`/api/progress/${DIVER}/submit`, SOLUTION)).json;
  assert.deepEqual([status, saved], ['passed', true]);
  assert.equal((await client.post(CHECK, ENDLESS)).json.status, 'limit');
  const wild = ENDLESS.replace('for (;;) {}', '*(volatile int *)8 = 1;');
  assert.equal((await client.post(CHECK, wild)).json.status, 'crashed');
  assert.equal(await server.stop(), 0);
});
