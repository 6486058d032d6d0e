// Teachers' accounts: the command, signing in and out, and the limits on guessing.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import test from 'node:test';
import { program, scratch } from '../support/hangtime.mjs';
import { stores } from '../support/server.mjs';
import { serverFor } from './client.mjs';
import { Browser, PASSWORD, classFor, newTeacher, sql, teacherCommand } from './school.mjs';

const statusOf = async (browser) => (await browser.get('/api/teacher')).status;

test('the command refuses what is wrong, and says why', async () => {
  const data = scratch();
  assert.equal((await teacherCommand(data, ['add', 'Sato'])).status, 0);
  const cases = [
    [['add', 'ＳＡＴＯ'], /already a teacher called sato/],
    [['add', 'kim'], /at least 8 characters/, 'short\n'],
    [['add', 'kim'], /at most 512 bytes/, 'x'.repeat(600)],
    [['add', 'kim', 'a password'], /Give one of/],
    [['add', 'kim', '--password', 'secret'], /not an option/],
    [['add', ' '], /1 to 60 characters/],
    [['password', 'kim'], /no teacher called kim/],
    [['sign-out', 'kim'], /no teacher called kim/],
    [['remove', 'sato', 'sato'], /must be another teacher/],
    [[], /Give one of/],
  ];
  for (const [args, expected, input] of cases) {
    const { status, stderr } = await teacherCommand(data, args, input);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, expected);
  }
  assert.equal((await teacherCommand(data, ['list'])).stdout, 'sato\t0\n');
});

test('at a terminal the password is asked twice and never shown', async (t) => {
  const server = await serverFor(t);
  const command = `'${program}' teacher add sato '${stores.flagsFor(server.data).join("' '")}'`;
  const child = spawn('script', ['-qec', command, '/dev/null'], { env: {} });
  let shown = '';
  child.stdout.on('data', (bytes) => {
    shown += bytes;
    if (/(password|again): $/.test(shown)) child.stdin.write(`${PASSWORD}\n`);
  });
  assert.deepEqual(await once(child, 'close'), [0, null]);
  assert.match(shown, /New password: \s+The same again: \s+Added sato/);
  assert.equal((await new Browser(server).signIn('Sato')).status, 200);
  assert.match(sql(server, 'SELECT password FROM teachers'), /^\$argon2id\$/);
});

test('a session ends by signing out, by the command, by a new password and by age', async (t) => {
  const server = await serverFor(t);
  const [desk, laptop] = [await newTeacher(server, 'sato'), new Browser(server)];
  const { headers } = await laptop.signIn('sato');
  assert.match(headers['set-cookie'][0], /Max-Age=43200; HttpOnly; SameSite=Strict/);
  for (const secret of laptop.jar.values()) assert.ok(!stores.dump(server.data).includes(secret));

  const { cookie } = laptop;
  await laptop.ok('POST', '/api/teacher/sign-out');
  assert.equal((await laptop.get('/api/teacher', { cookie })).status, 401);
  assert.equal(await statusOf(desk), 200);

  const endings = [
    () => teacherCommand(server.data, ['sign-out', 'sato']),
    () => sql(server, 'UPDATE teacher_secrets SET expires = expires - 12 * 3600'),
    () =>
      laptop.signIn('sato').then(() => laptop.post('/api/teacher/sign-out', { everywhere: true })),
    () => teacherCommand(server.data, ['password', 'sato'], '新しいパスワードです\r\n'),
  ];
  for (const end of endings) {
    assert.equal((await desk.signIn('sato')).status, 200);
    await end();
    assert.equal(await statusOf(desk), 401, String(end));
  }
  assert.equal((await desk.signIn('sato')).status, 401);
  assert.equal((await desk.signIn('sato', '新しいパスワードです')).status, 200);
});

test('a teacher with classes is removed only when another takes them', async (t) => {
  const { server, teacher, at } = await classFor(t);
  const successor = await newTeacher(server, 'kim');
  assert.match((await teacherCommand(server.data, ['remove', 'sato'])).stderr, /still has classes/);
  assert.equal((await teacherCommand(server.data, ['remove', 'sato', 'kim'])).status, 0);
  assert.equal(await statusOf(teacher), 401);
  assert.equal((await successor.ok('GET', at)).name, '2-B');
});

test("guesses at a password are limited across servers, but not the teacher's own browser", async (t) => {
  const server = await serverFor(t);
  const servers = [server, await serverFor(t, { data: server.data })];
  const teacher = await newTeacher(server, 'sato');
  const guesses = await Promise.all(
    Array.from({ length: 14 }, (_, i) => new Browser(servers[i % 2]).signIn('sato', `guess ${i}`)),
  );
  const count = (wanted) => guesses.filter(({ status }) => status === wanted).length;
  assert.deepEqual([count(401), count(429)], [10, 4]);
  const refused = await new Browser(server).signIn('sato');
  assert.equal(refused.status, 429);
  assert.ok(refused.headers['retry-after'] <= 600);
  assert.equal((await teacher.signIn('sato')).status, 200);

  sql(server, 'UPDATE throttles SET expires = expires - 600');
  assert.equal((await new Browser(server).signIn('sato')).status, 200);
});

test("a classroom's typing mistakes lock nobody out, but a flood of guesses is stopped", async (t) => {
  const { server, code, join } = await classFor(t);
  const room = new Browser(server);
  const wrong = (headers) => room.post('/api/class/sign-in', { card: 'AAAA' }, headers);
  await wrong();
  // The count must not run out by itself on a slow machine.
  sql(server, 'UPDATE throttles SET guesses = 298, expires = expires + 3600');
  assert.equal((await wrong()).status, 404);
  const { card } = await join('Aoi');
  assert.equal((await room.post('/api/class/join', { code: 'AAAA', name: 'A' })).status, 404);

  assert.equal((await room.post('/api/class/sign-in', { card })).status, 429);
  assert.equal((await room.post('/api/class/join', { code, name: 'Ben' })).status, 429);
  assert.equal((await wrong({ 'x-forwarded-for': '192.0.2.1, 127.0.0.1' })).status, 429);
  assert.equal((await wrong({ 'x-forwarded-for': '192.0.2.1' })).status, 404);
  sql(server, 'UPDATE throttles SET expires = 0');
  await room.ok('POST', '/api/class/sign-in', { card });
});
