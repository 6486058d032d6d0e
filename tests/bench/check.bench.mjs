// How soon a verdict comes, beside the baselines. Each round measures everything once more, so that
// a change in the machine's speed touches all alike.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { hangtime, program, scratch } from '../support/hangtime.mjs';
import { DIVER } from '../support/scripts.mjs';
import { startServer } from '../support/server.mjs';
import { gccRate, openBaseline, probeTimes, timed } from './baseline.mjs';
import { freshSolution, median, ms } from './client.mjs';

const ROUNDS = 40;
const CHECKS_A_ROUND = 5;
const PAUSE_MICROSECONDS = 3000; // a learner's next check does not come the moment the last is done

const checkTimes = (port, lesson, count) =>
  probeTimes('check', lesson, port, count, PAUSE_MICROSECONDS);

function faster(row, measure, ours, theirs, name, target) {
  const ratio = theirs / ours;
  row(
    measure,
    `${ms(ours)}, ${ratio.toFixed(1)}x ${name} (${ms(theirs)})`,
    `${target}x`,
    ratio >= target,
  );
}

async function diver(row, port) {
  const baseline = openBaseline(DIVER);
  const file = join(scratch(), 'diver.c');
  const times = { gcc: [], tcc: [], http: [], cold: [] };
  for (let round = 0; round < ROUNDS; round++) {
    times.gcc.push(await baseline('gcc'));
    times.tcc.push(await baseline('tcc'));
    times.http.push(...(await checkTimes(port, DIVER, CHECKS_A_ROUND)));
    writeFileSync(file, freshSolution(DIVER));
    times.cold.push((await timed(program, 'check', DIVER, file)).ms);
  }
  const [gcc, tcc, http, cold] = Object.values(times).map(median);
  faster(row, 'One check over HTTP, median', http, gcc, 'gcc', 40);
  faster(row, '', http, tcc, 'tcc -run', 5);
  faster(row, 'hangtime check, from a cold start', cold, gcc, 'gcc', 8);
  const floor = median(await probeTimes('floor', DIVER));
  row(
    'The floor: fork, confine, compile',
    `${ms(floor)}; a check is ${(http / floor).toFixed(2)}x that`,
  );
}

async function slowestLesson(row, port) {
  let slowest = { time: 0 };
  for (const { id } of JSON.parse((await hangtime(['list', '--format', 'json'])).stdout)) {
    const time = median(await checkTimes(port, id, 9));
    if (time > slowest.time) slowest = { id, time };
  }
  const baseline = openBaseline(slowest.id);
  const [ours, gcc] = [[], []];
  for (let round = 0; round < ROUNDS / 2; round++) {
    gcc.push(await baseline('gcc'));
    ours.push(...(await checkTimes(port, slowest.id, 2)));
  }
  faster(row, `The slowest lesson, ${slowest.id}`, median(ours), median(gcc), 'gcc', 5);
}

async function throughput(row, port) {
  const [ours, gcc] = [[], []];
  for (let round = 0; round < 5; round++) {
    gcc.push(await gccRate(DIVER, 10));
    const started = performance.now();
    const clients = Array.from({ length: availableParallelism() + 1 }, () =>
      probeTimes('check', DIVER, port, 500, 0),
    );
    const done = (await Promise.all(clients)).flat().length;
    ours.push((1000 * done) / (performance.now() - started));
  }
  const ratio = median(ours) / median(gcc);
  const result = `${median(ours).toFixed(0)}, ${ratio.toFixed(1)}x gcc (${median(gcc).toFixed(1)})`;
  row('Checks a second on all cores', result, '30x', ratio >= 30);
}

export default async function (row) {
  const server = await startServer();
  await diver(row, server.port);
  await slowestLesson(row, server.port);
  await throughput(row, server.port);
  await server.stop();
}
