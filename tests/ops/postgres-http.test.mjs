// The HTTP tests of what is stored, run again with each of their servers on PostgreSQL.
import assert from 'node:assert/strict';
import test, { after } from 'node:test';
import { keepStoresIn, startPostgres } from '../support/postgres.mjs';

const cluster = await startPostgres();
const addresses = keepStoresIn(cluster);
after(() => cluster.stop());

await import('../http/progress.test.mjs');

test('those servers did keep their progress in PostgreSQL', () => {
  const [first] = addresses.values();
  assert.equal(cluster.sql('SELECT source FROM drafts', first), 'a');
});
