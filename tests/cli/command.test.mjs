// The command's contract: statuses, usage, and the text report.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { build, hangtime, lessonFile, root, scratch } from '../support/hangtime.mjs';
import { DIVER, diver } from '../support/scripts.mjs';

const file = (name) => join(root, 'lessons', DIVER, name);
const text = async (input, ...args) =>
  (await hangtime(['check', DIVER, '-', ...args], { input })).stdout;

test('a pass is 0 and a failure 1, from any directory', async () => {
  const cwd = scratch();
  assert.equal((await hangtime(['check', DIVER, file('solution.c')], { cwd })).status, 0);
  assert.equal((await hangtime(['check', DIVER, file('starter.c')], { cwd })).status, 1);
  assert.equal((await hangtime(['check', DIVER, '-'], { cwd, input: 'int' })).status, 1);
});

test('wrong usage and unreadable files are 2, with the reason on standard error', async () => {
  const good = ['check', DIVER, file('solution.c')];
  const cases = [
    [[], /Usage/],
    [['nonsense'], /no command `nonsense`/],
    [['check', DIVER], /Usage: hangtime check LESSON FILE/],
    [['check', 'nothing-here', '-'], /no lesson `nothing-here`/],
    [['check', '../lessons', '-'], /no lesson/],
    [['check', DIVER, file('absent.c')], /absent\.c: No such file/],
    [['check', DIVER, root], /Is a directory/],
    [[...good, '--format', 'yaml'], /cannot be `yaml`/],
    [[...good, '--seed', '-1'], /not a seed/],
    [[...good, '--seed=4294967296'], /not a seed/],
    [[...good, '--seed'], /needs a value/],
    [[...good, '--lang', 'fr'], /en, ja/],
    [[...good, '--fast'], /no option `--fast`/],
    [['list', '--lessons', file('absent')], /No such file/],
  ];
  for (const [args, reason] of cases) {
    const run = await hangtime(args);
    assert.deepEqual([run.status, run.stdout], [2, ''], args.join(' '));
    assert.match(run.stderr, reason);
  }
});

test('with no sandbox nothing is run, and the fault is ours', async () => {
  const folder = scratch();
  for (const name of ['hangtime', 'hangtime-worker'])
    copyFileSync(join(build, name), join(folder, name));
  const args = [
    'check',
    DIVER,
    file('solution.c'),
    '--lessons',
    join(root, 'lessons'),
    '--format=json',
  ];
  const run = await hangtime(args, { command: join(folder, 'hangtime') });
  assert.deepEqual([run.status, JSON.parse(run.stdout).status], [3, 'checker-fault']);
});

test('--help and --version answer on standard output', async () => {
  assert.match((await hangtime(['--version'])).stdout, /^hangtime \d+\.\d+\.\d+\n$/);
  for (const command of ['list', 'check', 'verify', 'serve']) {
    assert.match((await hangtime(['--help'])).stdout, new RegExp(`^  ${command} `, 'm'));
    const run = await hangtime([command, '--help']);
    assert.equal(run.status, 0);
    assert.match(run.stdout, new RegExp(`hangtime ${command}`));
  }
});

test('list gives the lessons in course order', async () => {
  const ids = JSON.parse((await hangtime(['list', '--format', 'json'])).stdout).map(({ id }) => id);
  assert.equal(ids.indexOf(DIVER), 2);
  assert.match(
    (await hangtime(['list', '--lang', 'ja'])).stdout,
    /^落下\n[^]*manual-gravity +重力/,
  );
});

test('the text report has no colour in a pipe, and fits 80 columns in both languages', async () => {
  for (const language of ['en', 'ja']) {
    const report = await text(lessonFile(DIVER, 'starter.c'), '--lang', language);
    assert.match(report, /^✗ /m);
    assert.ok(!report.includes('\x1b'));
    for (const line of report.split('\n'))
      assert.ok(line.replace(/[\u3000-\uffef]/g, '..').length <= 80, line);
  }
});

test('the caret stands under the fault after tabs and wide characters', async () => {
  const report = await text(diver('\t/* 重力 */ gravty = 1;').replace('#line 1\n', ''));
  const [quote, caret] = report.split('\n').filter((line) => line.includes(' | '));
  assert.equal(caret.indexOf('^^^^^^'), quote.indexOf('gravty') + 2);
});
