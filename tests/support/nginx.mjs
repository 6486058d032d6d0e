// Debian's nginx with the configuration that we ship, on a loopback port and a throwaway key.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Agent } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from './hangtime.mjs';
import { ordinaryScratch, ordinaryUser, spawnTied } from './postgres.mjs';

export const SITE = 'hangtime.school.example';

async function freePorts(count) {
  const probes = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const ports = probes.map((probe) => probe.address().port);
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

function makeCertificate(folder) {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem';
  const subject = `-subj /CN=${SITE} -addext subjectAltName=DNS:${SITE}`;
  const args = `req -x509 ${key} ${subject} -days 1 -out fullchain.pem`.split(' ');
  execFileSync('openssl', args, { ...ordinaryUser, cwd: folder, stdio: 'pipe' });
  return readFileSync(join(folder, 'fullchain.pem'));
}

/** Changes only addresses and paths, and then makes the `edits`. */
function configuration(folder, port, plainPort, servers, edits) {
  let site = readFileSync(join(root, '.package/nginx.conf'), 'utf8');
  const upstreams = (_, rest) => servers.map((to) => `server 127.0.0.1:${to.port}${rest}`).join('');
  for (const [from, to] of [
    [/server 127\.0\.0\.1:8080(.*;)/, upstreams],
    [/listen \[::\].*/g, ''],
    [/listen 80/, `listen 127.0.0.1:${plainPort}`],
    [/listen 443/, `listen 127.0.0.1:${port}`],
    [/\/etc\/ssl\/hangtime|\/var\/log\/nginx/g, folder],
    ...edits,
  ]) {
    assert.match(site, from);
    site = site.replace(from, to);
  }
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join('\n');
  return `daemon off; pid ${folder}/pid; events {} http { access_log off; ${temporary} ${site} }`;
}

/** Resolves to { port, plainPort, agent, log }. The agent trusts this certificate alone. */
export async function nginxFor(test, servers, edits = []) {
  const folder = ordinaryScratch();
  const ca = makeCertificate(folder);
  const [port, plainPort] = await freePorts(2);
  writeFileSync(join(folder, 'nginx.conf'), configuration(folder, port, plainPort, servers, edits));
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'errors'];
  const child = spawnTied('/usr/sbin/nginx', args, { ...ordinaryUser, stdio: 'ignore' });
  test.after(() => child.kill() && once(child, 'exit'));
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  while (!existsSync(join(folder, 'pid'))) {
    if (child.exitCode !== null) throw new Error(`nginx ended: ${read('errors')}`);
    await sleep(10);
  }
  const agent = new Agent({ ca, servername: SITE, keepAlive: true });
  return { port, plainPort, agent, log: () => read('hangtime.log') };
}
