// `watch`, driven through a pseudo-terminal as a learner drives it.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { hangtime, lessonFile, scratch } from '../support/hangtime.mjs';
import { openTerminal } from '../support/terminal.mjs';

const FIRST = 'first-steps';
const SOLUTION = lessonFile(FIRST, 'solution.c');
const KEYS = /q quit\n/;

async function watchFirstLesson(t, command = 'hangtime watch') {
  const cwd = scratch();
  const terminal = openTerminal(t, `hangtime start && ${command}`, { cwd });
  assert.match(await terminal.until(KEYS), /Began "First steps"[^]*Not passed yet/);
  return { ...terminal, cwd, script: join(cwd, FIRST, `${FIRST}.c`) };
}

test('start, a hint, an edit, a pass and the next lesson', async (t) => {
  const { until, press, ended, cwd, script } = await watchFirstLesson(t);
  press('nh');
  assert.match(await until(KEYS), /Hint 1 of/);
  assert.ok(!existsSync(join(cwd, 'free-fall')), 'n does nothing before a pass');
  press('ｈ');
  assert.match(await until(KEYS), /Hint 2 of/);

  writeFileSync(`${script}.new`, SOLUTION);
  renameSync(`${script}.new`, script);
  assert.match(await until(KEYS), /Passed: 100 of 100[^]*Press n for the next lesson, "Free fall"/);
  press('n');
  assert.match(await until(KEYS), /Your challenge[^]*Edit free-fall\/free-fall\.c/);

  writeFileSync(join(cwd, 'free-fall', 'free-fall.c'), lessonFile('free-fall', 'solution.c'));
  assert.match(await until(KEYS), /^\s*Free fall[^]*Passed/);
  press('q');
  assert.equal((await ended).status, 0);
  assert.equal(readFileSync(script, 'utf8'), SOLUTION);
});

test('the steps of a slow save are not verdicts', async (t) => {
  const { until, script } = await watchFirstLesson(t);
  const steps = [
    () => rmSync(script),
    () => writeFileSync(script, ''),
    () => writeFileSync(script, SOLUTION.slice(0, -20)),
    () => writeFileSync(script, SOLUTION),
  ];
  // On a loaded machine a step may last long enough to be reported rightly, so it is tried again.
  for (;;) {
    const times = [];
    for (const step of steps) {
      times.push(Date.now());
      step();
      await sleep(220);
    }
    const printed = await until(/Passed/);
    if (times.slice(1).some((time, index) => time - times[index] > 600)) continue;
    assert.doesNotMatch(printed, /Not passed|Waiting/);
    break;
  }
});

test('a file that stays broken or missing is reported, and watching goes on', async (t) => {
  const { until, press, ended, script } = await watchFirstLesson(t);
  rmSync(script);
  await until(/Waiting for first-steps\/first-steps\.c/);
  writeFileSync(script, SOLUTION.slice(0, -20));
  assert.match(await until(KEYS), /first-steps\.c:\d+[^]*could not be built/);
  press('q');
  assert.equal((await ended).status, 1);
});

for (const [way, end] of Object.entries({
  q: ({ press }) => press('q'),
  'Ctrl-C': ({ press }) => press('\x03'),
  SIGTERM: ({ cwd }) => process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8'))),
})) {
  test(`${way} leaves the terminal as it was`, async (t) => {
    const watch = `sh -c 'echo $$ >pid; exec hangtime watch'`;
    const command = `{ trap : INT; stty -g >before; ${watch}; stty -g >after; }`;
    const terminal = await watchFirstLesson(t, command);
    end(terminal);
    await terminal.ended;
    const settings = (name) => readFileSync(join(terminal.cwd, name), 'utf8');
    assert.equal(settings('after'), settings('before'));
  });
}

test('a file of your own can be watched with no keyboard, and in Japanese', async (t) => {
  const cwd = scratch();
  writeFileSync(join(cwd, '歩く.c'), SOLUTION);
  const command = `hangtime watch ${FIRST} 歩く.c </dev/null`;
  const { until } = openTerminal(t, command, { cwd, env: { LANG: 'ja_JP.UTF-8' } });
  assert.match(await until(/hangtime start free-fall/), /合格です/);
});

test('watch says what to do when there is nothing to watch', async () => {
  for (const [args, advice] of [
    [[], /`hangtime start`/],
    [[FIRST], /`hangtime start first-steps` writes it/],
    [[FIRST, 'absent.c'], /absent\.c is not a file/],
    [[FIRST, '.'], /is not a file/],
  ]) {
    const run = await hangtime(['watch', ...args], { cwd: scratch() });
    assert.equal(run.status, 2);
    assert.match(run.stderr, advice);
  }
});

test('a terminal gets colour, unless NO_COLOR is set', async (t) => {
  const coloured = async (env) => {
    const { raw } = await openTerminal(t, `hangtime show ${FIRST}`, { env }).ended;
    assert.match(raw, /First steps/);
    return raw.includes('\x1b');
  };
  assert.deepEqual(
    await Promise.all([{}, { NO_COLOR: '1' }, { NO_COLOR: '' }, { TERM: 'dumb' }].map(coloured)),
    [true, false, true, false],
  );
});
