// A PostgreSQL cluster of the test's own, in a scratch folder and on a Unix socket only.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch } from './hangtime.mjs';
import { stores } from './server.mjs';

const RELEASES = '/usr/lib/postgresql';
export const PASSWORD = 'pa55-w0rd';

/** PostgreSQL and nginx are run as `nobody` when the tests are run by root. */
export const ordinaryUser = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

export function ordinaryScratch() {
  const folder = scratch();
  if (ordinaryUser.uid) chownSync(folder, ordinaryUser.uid, ordinaryUser.gid);
  return folder;
}

/** The program ends with this process, however that ends. */
export function spawnTied(command, args, options) {
  return spawn('setpriv', ['--pdeathsig', 'QUIT', command, ...args], options);
}

function tool(name) {
  return join(RELEASES, String(Math.max(...readdirSync(RELEASES).map(Number))), 'bin', name);
}

class Cluster {
  folder = ordinaryScratch();
  data = join(this.folder, 'data');
  options = { ...ordinaryUser, cwd: this.folder, env: { PATH: process.env.PATH } };
  stores = 0;

  constructor(settings) {
    this.settings = ['listen_addresses=', `unix_socket_directories=${this.folder}`, ...settings];
    const flags = ['--no-sync', '--no-locale', '-E', 'UTF8', '-U', 'admin', '-A', 'trust'];
    execFileSync(tool('initdb'), [...flags, this.data], this.options);
    writeFileSync(
      join(this.data, 'pg_hba.conf'),
      'local all admin trust\nlocal all all password\n',
    );
    process.prependListener('exit', () =>
      spawnSync(tool('pg_ctl'), ['stop', '-m', 'immediate', '-D', this.data], this.options),
    );
  }

  async start() {
    const args = ['-D', this.data, ...this.settings.flatMap((setting) => ['-c', setting])];
    const child = spawnTied(tool('postgres'), args, {
      ...this.options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.child = child;
    let log = '';
    child.stderr.on('data', (bytes) => (log += bytes));
    while (!log.includes('ready to accept connections')) {
      if (child.exitCode !== null) throw new Error(`PostgreSQL ended: ${log}`);
      await sleep(10);
    }
    child.unref();
    child.stderr.unref();
  }

  /** SIGINT is an orderly stop. SIGQUIT is a crash, which the next start recovers from. */
  async stop(signal = 'SIGINT') {
    this.child.ref();
    if (this.child.kill(signal)) await once(this.child, 'exit');
  }

  /** What psql prints, with | between columns. Without an address it runs as the superuser. */
  sql(input, address = `postgres:///postgres?user=admin&host=${this.folder}`) {
    const args = ['-XAtq', '-v', 'ON_ERROR_STOP=1', address];
    return execFileSync(tool('psql'), args, { ...this.options, input, encoding: 'utf8' }).trim();
  }

  dump(address) {
    const schema = address.match(/search_path%3D(\w+)/)?.[1] ?? 'public';
    const text = execFileSync(tool('pg_dump'), ['--schema', schema, address], {
      ...this.options,
      encoding: 'utf8',
    });
    return text.replace(/^\\(un)?restrict .*/gm, ''); // a key that is new each time
  }

  address(database, password = PASSWORD) {
    return `postgres://hangtime:${password}@${encodeURIComponent(this.folder)}/${database}`;
  }

  /** The address of a new empty database, owned by a role that has no other privilege. */
  newDatabase(clauses = '') {
    const name = `store${++this.stores}`;
    this.sql(`CREATE DATABASE ${name} OWNER hangtime ${clauses}`);
    return this.address(name);
  }

  /** The same in a schema, which is far quicker to make. */
  newStore() {
    const name = `store${++this.stores}`;
    this.sql(`CREATE SCHEMA ${name} AUTHORIZATION hangtime`);
    return `${this.address('postgres')}?options=-csearch_path%3D${name}`;
  }
}

/** It lasts as long as this process. Only a crash of the machine needs fsync. */
export async function startPostgres(settings = ['fsync=off']) {
  const cluster = new Cluster(settings);
  await cluster.start();
  cluster.sql(`CREATE ROLE hangtime LOGIN PASSWORD '${PASSWORD}'`);
  return cluster;
}

/** From now on, each data folder in this process stands for a store of its own in the cluster. */
export function keepStoresIn(cluster) {
  const addresses = new Map();
  stores.flagsFor = (data) => {
    if (!addresses.has(data)) addresses.set(data, cluster.newStore());
    return ['--database', addresses.get(data)];
  };
  stores.sql = (data, statements) => cluster.sql(statements, addresses.get(data));
  stores.dump = (data) => cluster.dump(addresses.get(data));
  return addresses;
}
