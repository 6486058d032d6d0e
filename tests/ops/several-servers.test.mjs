// Two servers behind nginx, sharing PostgreSQL.
import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHECK, Client, DIVER, SOLUTION, serverFor, until } from '../http/client.mjs';
import { SITE, nginxFor } from '../support/nginx.mjs';
import { startPostgres } from '../support/postgres.mjs';

const SUBMIT = `/api/progress/${DIVER}/submit`;

// With this setting a crash loses the latest commits, unless the server asks for better.
const cluster = await startPostgres(['fsync=off', 'synchronous_commit=off']);

/** A browser at the site's https address. */
class Visitor extends Client {
  constructor(nginx) {
    super(nginx, nginx.agent);
  }

  send(method, path, body, headers) {
    const host = `${SITE}:${this.server.port}`;
    return super.send(method, path, body, { host, origin: `https://${host}`, ...headers });
  }
}

async function siteFor(t) {
  const address = cluster.newStore();
  const options = { data: null, args: ['--database', address, '--allow-host', SITE] };
  const servers = await Promise.all([serverFor(t, options), serverFor(t, options)]);
  return { address, servers, nginx: await nginxFor(t, servers) };
}

test('the shipped nginx configuration serves the site over TLS, and keeps the rest private', async (t) => {
  const { nginx } = await siteFor(t);
  const visitor = new Visitor(nginx);
  const { headers } = await visitor.saveDraft('over TLS', 0);
  assert.match(headers['set-cookie'][0], /; Secure$/);
  assert.match(headers['strict-transport-security'], /max-age/);
  for (let i = 0; i < 4; i++) assert.equal((await visitor.work()).draft.source, 'over TLS');
  assert.equal((await visitor.post(CHECK, SOLUTION)).json.status, 'passed');
  assert.equal((await visitor.post(CHECK, SOLUTION, { origin: 'https://a.example' })).status, 403);
  assert.match((await visitor.post(CHECK, 'a'.repeat(70_000))).json.message, /64 KiB/);
  for (const path of ['/metrics', '//metrics', '/%6detrics?a', '/metrics%00'])
    assert.doesNotMatch((await visitor.get(path)).text, /hangtime_/);

  const plain = new Client({ port: nginx.plainPort });
  assert.equal(
    (await plain.get('/class', { host: SITE })).headers.location,
    `https://${SITE}/class`,
  );
  await visitor.get('/class?code=SECRET');
  await until('nginx has logged it', () => nginx.log().includes('"/class"'));
  assert.doesNotMatch(nginx.log(), /SECRET/);
});

test("a public site's limits turn away one address's flood", async (t) => {
  const server = await serverFor(t, { args: ['--allow-host', SITE] });
  const edits = [
    [/^ *#public /gm, ''],
    [/300r\/s/, '1r/m'],
    [/burst=600/, 'burst=2'],
  ];
  const visitor = new Visitor(await nginxFor(t, [server], edits));
  for (const status of [200, 200, 200, 503])
    assert.equal((await visitor.get('/healthz')).status, status);
});

/** Learners who submit without pause, and send a submission again, with its key, until it is saved. */
class Load {
  acknowledged = new Map();
  unsaved = 0;
  running = true;

  async submit(visitor, key) {
    for (let tries = 0; tries < 3000; tries++, await sleep(20)) {
      const { status, json } = await visitor.post(`${SUBMIT}?key=${key}`, `// ${key}\n${SOLUTION}`);
      if (status === 502) continue; // its server was killed under it
      assert.deepEqual([status, json.status], [200, 'passed']);
      if (json.saved) return this.acknowledged.set(key, json.submission);
      this.unsaved++;
    }
    assert.fail(`${key} was never saved`);
  }

  async keepSubmitting(visitor, name) {
    for (let i = 0; this.running && i < 5000; i++) await this.submit(visitor, `${name}-${i}`);
  }

  goesOn() {
    const goal = this.acknowledged.size + 40;
    return until('more submissions are saved', () => this.acknowledged.size >= goal);
  }
}

test('with a server killed and the database restarted, no submission is lost or doubled', async (t) => {
  const { address, servers, nginx } = await siteFor(t);
  const visitors = Array.from({ length: 8 }, () => new Visitor(nginx));
  for (const visitor of visitors) await visitor.saveDraft('mine', 0);
  const load = new Load();
  t.after(() => (load.running = false));
  const finished = Promise.all(visitors.map((each, i) => load.keepSubmitting(each, `learner${i}`)));

  await load.goesOn();
  for (const server of servers)
    assert.match((await new Client(server).get('/metrics')).text, /status="passed"} [1-9]/);
  await servers[0].stop('SIGKILL');
  await load.goesOn();
  for (const signal of ['SIGQUIT', 'SIGINT']) {
    const before = load.unsaved;
    await cluster.stop(signal);
    await until('learners are told of failed saves', () => load.unsaved >= before + 8);
    await cluster.start();
    await load.goesOn();
  }
  load.running = false;
  await finished;

  const stored = [];
  for (const [i, visitor] of visitors.entries())
    for (const { id, source } of (await visitor.get('/api/export')).json.submissions)
      stored.push([source.match(`^// (learner${i}-\\d+)\n`)[1], id]);
  assert.deepEqual(stored.sort(), [...load.acknowledged].sort());
  assert.equal(cluster.sql('SELECT COUNT(*) FROM submissions', address), `${stored.length}`);
  assert.equal(cluster.sql('SELECT COUNT(*) FROM learners', address), `${visitors.length}`);
});

test('of tabs that save at once through different servers, exactly one wins', async (t) => {
  const options = { data: null, args: ['--database', cluster.newStore()] };
  // They also migrate the empty database at the same moment.
  const servers = await Promise.all([1, 2, 3, 4].map(() => serverFor(t, options)));
  const tabs = servers.map((server) => new Client(server));
  await tabs[0].saveDraft('first', 0);
  for (const tab of tabs) tab.cookie = tabs[0].cookie;
  for (let revision = 1; revision < 15; revision++) {
    const saves = await Promise.all(
      tabs.map((tab, i) => tab.saveDraft(`${revision} ${i}`, revision)),
    );
    assert.deepEqual(saves.map(({ status }) => status).sort(), [200, 409, 409, 409]);
  }
  const sent = await Promise.all(tabs.map((tab) => tab.post(`${SUBMIT}?key=once`, SOLUTION)));
  assert.deepEqual(
    sent.map(({ json }) => json.submission),
    [1, 1, 1, 1],
  );
});

test("only a trusted proxy's word on who is guessing counts", async (t) => {
  for (const [proxy, guessers] of [
    ['127.0.0.1', '2'],
    ['127.0.0.2', '1'],
  ]) {
    const address = cluster.newStore();
    const args = ['--database', address, '--trust-proxy', proxy];
    const client = new Client(await serverFor(t, { data: null, args }));
    for (const from of ['192.0.2.1', '192.0.2.2'])
      await client.post('/api/class/sign-in', { card: 'AAAA' }, { 'x-forwarded-for': from });
    assert.equal(cluster.sql('SELECT COUNT(*) FROM throttles', address), guessers);
  }
});
