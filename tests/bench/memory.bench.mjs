// The idle server's memory, with all of its processes, early and after 100,000 checks.
import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { DIVER } from '../support/scripts.mjs';
import { startServer } from '../support/server.mjs';
import { openClients } from './client.mjs';

const SETTLE_MS = 4000; // extra workers end after two idle seconds

/**
 * The proportional set size in MB. An ordinary user may not read a confined sandbox's, so its
 * resident size, which is larger, stands in.
 */
function megabytes(pid) {
  const read = (name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => read(`task/${task}/children`).match(/\d+/g) ?? [],
  );
  let kilobytes;
  try {
    kilobytes = read('smaps_rollup').match(/^Pss: +(\d+)/m)[1];
  } catch {
    kilobytes = read('status').match(/^VmRSS:\s+(\d+)/m)[1];
  }
  return children.reduce((sum, child) => sum + megabytes(child), kilobytes / 1000);
}

async function idleAfter(server, checks) {
  const clients = await openClients(server.port, 4);
  await Promise.all(
    clients.map(async (client) => {
      for (let i = 0; i < checks / clients.length; i++) await client.check(DIVER);
      client.close();
    }),
  );
  await pause(SETTLE_MS);
  return megabytes(server.process.pid);
}

export default async function (row) {
  const server = await startServer();
  const early = await idleAfter(server, 1000);
  const late = await idleAfter(server, 99_000);
  await server.stop();
  const result = `${early.toFixed(1)} MB; ${late.toFixed(1)} MB`;
  row(
    'Idle after 1,000 and after 100,000 checks',
    result,
    'under 50 MB, flat',
    late < 50 && late < early * 1.1,
  );
}
