// /metrics, as Prometheus's own client library reads it, and the log.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent } from 'node:http';
import test from 'node:test';
import {
  CHECK,
  Client,
  DIVER,
  ENDLESS,
  SOLUTION,
  STARTER,
  postHead,
  rawSocket,
  serverFor,
  until,
} from '../http/client.mjs';

// Its OpenMetrics parser is the strict one: it checks a histogram's buckets, for one thing. That
// format names a counter without _total and ends in EOF, and is otherwise the same.
const PARSER = `
import json, re, sys
from prometheus_client import parser
from prometheus_client.openmetrics import parser as strict
text = sys.stdin.read()
list(strict.text_string_to_metric_families(re.sub(r'(?m)^(# \\w+ \\w+)_total ', r'\\1 ', text) + '# EOF\\n'))
families = list(parser.text_string_to_metric_families(text))
assert all(family.documentation and family.type != 'unknown' for family in families)
print(json.dumps({' '.join([s.name, *s.labels.values()]): s.value for f in families for s in f.samples}))`;

function parse(input) {
  return JSON.parse(execFileSync('/usr/bin/python3', ['-c', PARSER], { input }));
}

/** `log()` is what the server has logged since it was ready. */
async function loggedServer(t, args) {
  const server = await serverFor(t, { args });
  let text = '';
  server.process.stderr.on('data', (bytes) => (text += bytes));
  const closed = once(server.process, 'close');
  const finish = async () => (await server.stop(), await closed, text);
  return { ...server, log: () => text, finish };
}

test('checks are counted by verdict and timed, and nothing names a person or a lesson', async (t) => {
  const client = new Client(await serverFor(t));
  for (const source of [SOLUTION, STARTER, STARTER, 'int']) await client.post(CHECK, source);
  await client.post(`/api/progress/${DIVER}/submit`, SOLUTION);
  await client.post(`/api/lessons/${DIVER}/play`, { source: SOLUTION, from: 0, count: 1 });
  await client.get('/private-name');
  await until('it is counted', async () => (await client.get('/metrics')).text.includes('"404"'));
  const { text, headers } = await client.get('/metrics');
  assert.match(headers['content-type'], /^text\/plain; version=0\.0\.4/);
  assert.doesNotMatch(text, new RegExp(`private-name|${DIVER}|127\\.0`));

  const metrics = parse(text);
  const expected = {
    'checks_total passed': 2,
    'checks_total failed': 2,
    'checks_total compile-error': 1,
    'checks_total checker-fault': 0,
    'task_duration_seconds_count check': 5,
    'task_duration_seconds_bucket check +Inf': 5,
    'task_duration_seconds_count play': 1,
    'task_duration_seconds_count replay': 0,
    'http_requests_total 404': 1,
    workers_busy: 0,
    workers_idle: 2,
    workers_limit: 64,
    queue_depth: 0,
    queue_limit: 512,
    store_saving: 1,
  };
  for (const [name, value] of Object.entries(expected))
    assert.equal(metrics[`hangtime_${name}`], value, name);
});

test('a full queue shows in the metrics, and the wait in the histogram', async (t) => {
  const client = new Client(await serverFor(t, { args: ['--workers', '1'] }));
  const loops = Promise.all([1, 2, 3].map(() => client.post(CHECK, ENDLESS)));
  const waiting = /^hangtime_queue_depth [12]$.*^hangtime_workers_busy 1$/ms;
  await until('they wait', async () => waiting.test((await client.get('/metrics')).text));
  await loops;
  const metrics = parse((await client.get('/metrics')).text);
  assert.equal(metrics['hangtime_checks_total limit'], 3);
  assert.equal(metrics['hangtime_task_duration_seconds_bucket check 0.001'], 0);
  assert.ok(metrics['hangtime_task_duration_seconds_sum check'] > 0.5);
});

test('each request is one line, with no source, token, code or query', async (t) => {
  const server = await loggedServer(t);
  const client = new Client(server);
  await client.post(`/api/progress/${DIVER}/submit?key=private`, `// private\n${SOLUTION}`);
  const { code } = (await client.post('/api/recovery-code')).json;
  await client.post('/api/recover', { code });
  await client.get(`/class?code=${code}`, { referer: 'http://localhost/?private' });
  await client.get('/a%0d%0atime=1%20status=200%1b[2J%ff%22');
  await client.get(`/${'long'.repeat(2000)}`);
  await until('it is logged', () => server.log().includes('long'));
  (await rawSocket(server, postHead(CHECK, 100))).socket.end();
  await until('it is logged', () => server.log().includes('499'));

  const shape =
    /^time=\d{4}-\d\d-\d\dT[\d:]{8}Z method=(\w+) path=(\S+) status=(\d+) bytes=\d+ ms=\d+\.\d{3}$/;
  const lines = (await server.finish()).trimEnd().split('\n');
  assert.deepEqual(lines.map((line) => line.match(shape).slice(1).join(' ')).sort(), [
    'GET /a%0D%0Atime%3D1%20status%3D200%1B[2J%FF%22 404',
    'GET /class 200',
    `GET /${'long'.repeat(62)}l... 404`,
    `POST ${CHECK} 499`,
    `POST /api/progress/${DIVER}/submit 200`,
    'POST /api/recover 200',
    'POST /api/recovery-code 200',
  ]);
});

test('the last line is written before the server ends, and --quiet writes none', async (t) => {
  for (const [args, expected] of [
    [[], /^(time=.* path=\/healthz .*\n){3}$/],
    [['--quiet'], /^$/],
  ]) {
    const server = await loggedServer(t, args);
    for (let i = 0; i < 3; i++) await new Client(server).get('/healthz');
    assert.match(await server.finish(), expected);
  }
});

test('a log that nobody reads stalls neither checks nor a stop, and owns up to its gaps', async (t) => {
  const server = await loggedServer(t);
  const client = new Client(server, new Agent({ keepAlive: true }));
  const dropped = async () =>
    Number(
      (await client.get('/metrics')).text.match(/^hangtime_log_dropped_lines_total (\d+)/m)[1],
    );
  async function overflow() {
    server.process.stderr.pause();
    const before = await dropped();
    await until('the log overflows', async () => {
      const request = `GET /${'a'.repeat(250)} HTTP/1.1\r\nHost: localhost\r\n`;
      await (
        await rawSocket(server, `${`${request}\r\n`.repeat(99)}${request}Connection: close\r\n\r\n`)
      ).closed;
      return (await dropped()) > before;
    });
  }
  await overflow();
  assert.equal((await client.post(CHECK, SOLUTION)).json.status, 'passed');
  server.process.stderr.resume();
  await until('the gap is noted', () => /so \d+ lines were left out/.test(server.log()));
  await overflow();
  assert.equal(await server.stop(), 0);
  server.process.stderr.resume();
});
