// What a school's store costs on each database, with every commit flushed, and what the log costs.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { Agent } from 'node:http';
import { join } from 'node:path';
import { Client, DIVER } from '../http/client.mjs';
import { hangtime, scratch } from '../support/hangtime.mjs';
import { startPostgres } from '../support/postgres.mjs';
import { startServer, stores } from '../support/server.mjs';
import { freshSolution, median, ms, openClient } from './client.mjs';

const LEARNERS = 40;
const EACH = 50;
const COPIES = 20;

async function seconds(action) {
  const started = performance.now();
  await action();
  return (performance.now() - started) / 1000;
}

async function saves(row, kind, flags) {
  const server = await startServer({ data: null, args: flags });
  const agent = new Agent({ keepAlive: true });
  const learners = Array.from({ length: LEARNERS }, () => new Client(server, agent));
  async function submitAll(learner) {
    for (let i = 0; i < EACH; i++) {
      const path = `/api/progress/${DIVER}/submit?key=${i}`;
      const { status, saved } = (await learner.post(path, freshSolution(DIVER))).json;
      assert.deepEqual([status, saved], ['passed', true]);
    }
  }
  const spent = await seconds(() => Promise.all(learners.map(submitAll)));
  row(`Graded and saved in ${kind}`, `${Math.round((LEARNERS * EACH) / spent)} a second`);
  await server.stop();
}

async function backUp(row, kind, flags, sql) {
  const columns =
    'learner, lesson, lesson_version, created, seed, status, score, max_score, source, report';
  sql(`INSERT INTO submissions (${columns})
       SELECT ${columns} FROM submissions, generate_series(2, ${COPIES})`);
  const file = join(scratch(), 'backup');
  const times = [];
  for (const command of ['backup', 'restore']) {
    const run = () => hangtime([command, file, ...flags, '--force']);
    times.push(await seconds(async () => assert.equal((await run()).status, 0)));
  }
  const size = `${Math.round(statSync(file).size / 1e6)} MB`;
  row(
    `Backup; restore of ${LEARNERS * EACH * COPIES} in ${kind}`,
    `${times.map((time) => `${time.toFixed(1)} s`).join('; ')} (${size})`,
  );
}

async function logging(row) {
  const servers = [await startServer(), await startServer({ args: ['--quiet'] })];
  const clients = await Promise.all(servers.map(({ port }) => openClient(port)));
  const times = [[], []];
  for (let i = 0; i < 6000; i++) times[i % 2].push(await clients[i % 2].check(DIVER));
  const [logged, quiet] = times.map(median);
  const result = `${ms(logged)}; ${ms(quiet)}`;
  row('A check with the log; without', result, 'at most 1.1 times', logged <= 1.1 * quiet);
  for (const server of servers) await server.stop();
}

export default async function (row) {
  await logging(row);
  const data = scratch();
  await saves(row, 'SQLite', ['--data', data]);
  await backUp(row, 'SQLite', ['--data', data], (text) => stores.sql(data, text));

  const cluster = await startPostgres([]);
  const address = cluster.newDatabase();
  await saves(row, 'PostgreSQL', ['--database', address]);
  await backUp(row, 'PostgreSQL', ['--database', address], (text) => cluster.sql(text, address));
  await cluster.stop();
}
