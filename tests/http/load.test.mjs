// Crowds, bad clients and dying processes. Nothing here is timed: where a worker must stay busy, it
// is paused with SIGSTOP.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { Agent } from 'node:http';
import test from 'node:test';
import { CHECK, Client, ENDLESS, SOLUTION, STARTER } from './client.mjs';
import { childrenOf, descendantsOf, isRunning } from './client.mjs';
import { postHead, rawSocket, serverFor, until } from './client.mjs';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function verdict(server, source) {
  const { status, json } = await new Client(server).post(CHECK, source);
  return status === 200 ? json.status : status;
}

function pause(t, pid) {
  const resume = () => isRunning(pid) && process.kill(pid, 'SIGCONT');
  process.kill(pid, 'SIGSTOP');
  t.after(resume);
  return resume;
}

/** One request with a paused worker and two in the queue, proved by the refusal of a fourth. */
async function fullServer(t) {
  const server = await serverFor(t, { args: ['--workers', '1', '--queue', '2'] });
  const [worker] = childrenOf(server.process.pid);
  const resume = pause(t, worker);
  const replies = times(4, () => new Client(server).post(CHECK, SOLUTION));
  const refusal = await Promise.race(replies);
  const verdicts = async () =>
    (await Promise.all(replies)).map(({ status, json }) => json.status ?? String(status)).sort();
  return { server, worker, resume, refusal, verdicts };
}

test('200 checks at once are all answered rightly, and the extra workers then retire', async (t) => {
  const server = await serverFor(t);
  const { pid } = server.process;
  const descriptors = () => readdirSync(`/proc/${pid}/fd`).length;
  const [workers, opened] = [childrenOf(pid).length, descriptors()];
  const verdicts = await Promise.all(
    times(200, (i) => verdict(server, i % 2 ? SOLUTION : STARTER)),
  );
  assert.deepEqual(
    verdicts,
    times(200, (i) => (i % 2 ? 'passed' : 'failed')),
  );
  await until('workers retire', () => childrenOf(pid).length === workers);
  await until('descriptors close', () => descriptors() <= opened);
  assert.equal(await verdict(server, SOLUTION), 'passed');
});

test('the pool grows, so a check does not wait for workers that are held up', async (t) => {
  const server = await serverFor(t);
  const resumes = childrenOf(server.process.pid).map((pid) => pause(t, pid));
  const verdicts = times(resumes.length + 1, () => verdict(server, SOLUTION));
  assert.equal(await Promise.race(verdicts), 'passed');
  for (const resume of resumes) resume();
  assert.deepEqual(new Set(await Promise.all(verdicts)), new Set(['passed']));
});

test('endless loops get limit, and the check beside them passes', async (t) => {
  const server = await serverFor(t);
  const verdicts = [ENDLESS, ENDLESS, SOLUTION].map((source) => verdict(server, source));
  assert.deepEqual(await Promise.all(verdicts), ['limit', 'limit', 'passed']);
});

test('past the end of the queue comes 503, and those in it are served', async (t) => {
  const { server, resume, refusal, verdicts } = await fullServer(t);
  assert.deepEqual([refusal.status, refusal.headers['retry-after']], [503, '1']);
  assert.match(refusal.json.message, /busy/);
  assert.equal((await new Client(server).get('/api/lessons')).status, 200);
  resume();
  assert.deepEqual(await verdicts(), ['503', 'passed', 'passed', 'passed']);
});

test('one request at a time is never refused, even with no queue', async (t) => {
  const server = await serverFor(t, { args: ['--workers', '1', '--queue', '0'] });
  for (let i = 0; i < 20; i++) assert.equal(await verdict(server, SOLUTION), 'passed');
});

test('a worker that dies costs its own request only', async (t) => {
  const { worker, verdicts } = await fullServer(t);
  process.kill(worker, 'SIGKILL');
  assert.deepEqual(await verdicts(), ['503', 'checker-fault', 'passed', 'passed']);
});

test('SIGTERM drops idle and stalled clients, but finishes the work in hand', async (t) => {
  const { server, worker, resume, verdicts } = await fullServer(t);
  const idle = await rawSocket(server, '');
  const stalled = await rawSocket(server, `${postHead(CHECK, 100)}int`);
  await new Client(server, new Agent({ keepAlive: true })).get('/healthz');
  const status = server.stop();
  await Promise.all([idle.closed, stalled.closed]);
  resume();
  assert.deepEqual(await verdicts(), ['503', 'passed', 'passed', 'passed']);
  assert.equal(await status, 0);
  assert.equal(isRunning(worker), false);
});

test('SIGKILL leaves no process behind, even during an endless loop', async (t) => {
  const server = await serverFor(t);
  await rawSocket(server, postHead(CHECK, Buffer.byteLength(ENDLESS)) + ENDLESS);
  assert.equal(await verdict(server, SOLUTION), 'passed');
  const family = descendantsOf(server.process.pid);
  assert.ok(family.length >= 2);
  await server.stop('SIGKILL');
  await until('every process has ended', () => !family.some(isRunning));
});

test('clients that vanish or talk nonsense cost nobody else a verdict', async (t) => {
  const server = await serverFor(t, { args: ['--workers', '2'] });
  const whole = postHead(CHECK, Buffer.byteLength(SOLUTION)) + SOLUTION;
  const texts = [
    whole,
    whole.slice(0, 20),
    whole.slice(0, -20),
    '\0\xff\r\n\r\n',
    'a'.repeat(99_999),
  ];
  for (const [i, text] of times(6, () => texts)
    .flat()
    .entries()) {
    const { socket } = await rawSocket(server, text);
    if (i % 2) socket.resetAndDestroy();
    else socket.destroy();
  }
  assert.equal(await verdict(server, SOLUTION), 'passed');
  assert.equal(await server.stop(), 0);
});

test('a slow client is waited for', async (t) => {
  const server = await serverFor(t);
  const head = postHead(CHECK, Buffer.byteLength(SOLUTION)).replace('1.1', '1.0');
  const { socket, closed } = await rawSocket(server, head + SOLUTION.slice(0, 10));
  assert.equal(await verdict(server, STARTER), 'failed');
  socket.write(SOLUTION.slice(10));
  assert.match(await closed, /^HTTP\/1.1 200.*"status":"passed","score"/s);
});

test('more stalled clients than descriptors cost nobody a verdict', async (t) => {
  const server = await serverFor(t, { wrapper: ['prlimit', '--nofile=128'] });
  const stalls = ['', 'POST /api', `${postHead(CHECK, 100)}int`];
  await Promise.all(times(150, (i) => rawSocket(server, stalls[i % stalls.length])));
  const verdicts = await Promise.all(times(60, () => verdict(server, SOLUTION)));
  assert.deepEqual(new Set(verdicts), new Set(['passed']));
});
