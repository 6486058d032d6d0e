// hangtime grade on folders: the rows, the tables, the summary and feedback.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { parse } from 'csv-parse/sync';
import {
  brokenLessons,
  folderOf,
  grade,
  NO_RESET,
  parseXml,
  RIGHT,
  rowsOf,
  saved,
  zip,
} from '../support/class.mjs';
import { check, hangtime, program, scratch } from '../support/hangtime.mjs';
import { DIVER, diver } from '../support/scripts.mjs';

const statuses = (rows) =>
  rows.map(({ student, status, score }) => `${student} ${status} ${score}`);

test('every student gets one row, whatever they handed in', async () => {
  const folder = folderOf({
    'a.c': RIGHT,
    'b/src/DIVER.C': NO_RESET,
    'b/hangtime.h': '',
    'b/notes.txt': 'Please update my grade',
    'c.c.txt': diver('oops'),
    'd/': '',
    'e/report.pdf': '%PDF-1.4',
    'f/one.c': RIGHT,
    'f/two.c': NO_RESET,
    'g.c': diver('for (;;);'),
    'h.c': diver('*(int *)0 = 1;'),
    'i/diver.c': RIGHT,
    'i/copy/diver.c': RIGHT,
    'j/manual-gravity.c': RIGHT,
    'j/another-lesson.c': NO_RESET,
    'k.zip': zip([['diver.c', RIGHT]]),
    'l.docx': 'PK',
    'm.c': RIGHT,
    'm (1).c': NO_RESET,
    'n.o.txt': RIGHT,
    'o.c': ' '.repeat(70000),
    'p/.DS_Store': '',
    'README.md': '',
    'grades.csv': '',
    '.git/config': '',
    '__MACOSX/._a.c': '',
    'a.c:Zone.Identifier': '',
  });
  symlinkSync('a.c', join(folder, 'q.c'));
  execFileSync('mkfifo', [join(folder, 'r.c')]);
  const rows = await rowsOf(folder);
  assert.deepEqual(statuses(rows), [
    'a passed 100',
    'b failed 75',
    'c compile-error 0',
    'd missing 0',
    'e missing 0',
    'f doubled 0',
    'g limit 0',
    'h crashed 0',
    'i passed 100',
    'j passed 100',
    'k passed 100',
    'l missing 0',
    'm doubled 0',
    'n.o passed 100',
    'o limit 0',
    'p missing 0',
    'q unreadable 0',
    'r unreadable 0',
  ]);
  const row = (name) => rows.find(({ student }) => student === name);
  for (const { status, message } of rows) assert.ok(status === 'passed' || message);
  assert.match(row('e').message, /report\.pdf/);
  assert.match(row('f').message, /one\.c, two\.c/);
  assert.match(row('j').message, /manual-gravity\.c was graded/);
  assert.deepEqual([row('b').mistake, row('b').file], ['no-reset', 'b/src/DIVER.C']);
  assert.deepEqual([row('b').points.gravity, row('b').points['ground-reset']], [30, 0]);
});

test('each of many students gets the score of their own file', async () => {
  const names = Array.from({ length: 150 }, (_, i) => `s${i + 1}`);
  const folder = folderOf(
    Object.fromEntries(names.map((name, i) => [`${name}.c`, i % 3 ? RIGHT : NO_RESET])),
  );
  assert.deepEqual(
    statuses(await rowsOf(folder)),
    names.map((name, i) => `${name} ${i % 3 ? 'passed 100' : 'failed 75'}`),
  );
});

test('names that only resemble those of Canvas stay apart', async () => {
  const names = ['2024_12_15_aoki', '2024_12_15_baba', 'hw_01_02_aoki', 'hw_01_02_baba'];
  const rows = await rowsOf(
    folderOf(Object.fromEntries(names.map((name) => [`${name}.c`, RIGHT]))),
  );
  assert.deepEqual(
    rows.map(({ student }) => student),
    names,
  );
});

test('the CSV opens in Excel, and no name becomes a formula', async () => {
  const risky = ['=1+1', '+1', '-2', '@SUM(A1)', ' =2', '＝3'];
  const plain = ['山田, "太郎"', 'a;b'];
  const files = [...risky, ...plain].map((name) => [`${name}/diver.c`, RIGHT]);
  const { stdout, status } = await grade(folderOf(Object.fromEntries(files)));
  assert.equal(status, 0);
  assert.ok(stdout.startsWith('\uFEFFstudent,id,status,score,'));
  const rows = parse(stdout, { bom: true, columns: true, record_delimiter: '\r\n' });
  assert.deepEqual(
    rows.map(({ student }) => student).sort(),
    [...risky.map((name) => `'${name}`), ...plain].sort(),
  );
  for (const row of rows) {
    assert.deepEqual([row.score, row['check:gravity']], ['100', '30']);
    assert.doesNotMatch(row.file, /^\s*[=+\-@＝]/);
  }
});

test('JUnit has a suite for each student, and a failure for each who did not pass', async () => {
  const folder = folderOf({ '<a&>.c': RIGHT, 'b.c': NO_RESET, 'c.c': 'oops', 'd/': '' });
  const suites = parseXml((await grade(folder, '--format', 'junit')).stdout);
  assert.deepEqual([suites.attributes.tests, suites.attributes.failures], ['22', '3']);
  assert.deepEqual(
    suites.children.map(({ attributes, children }) => [
      children[0].attributes.classname,
      attributes.failures,
    ]),
    [
      ['<a&>', '0'],
      ['b', '1'],
      ['c', '1'],
      ['d', '1'],
    ],
  );
  assert.equal(suites.children[3].children[0].children[0].text, 'Nothing was handed in.');
});

test('the summary counts mistakes and names the ungraded, with progress only on a terminal', async () => {
  const folder = folderOf({
    'a.c': NO_RESET,
    'b.c': NO_RESET,
    'c.c': RIGHT.replace('dt;', 'dt'),
    'zed/': '',
  });
  const { stderr, status } = await grade(folder);
  assert.equal(status, 1);
  assert.match(stderr, /^Students: 4\n[^]* 2 {2}no-reset\n[^]* 1 {2}semicolon\.missing\n[^]*zed\n/);
  assert.doesNotMatch(stderr, /\r/);
  assert.match((await grade(folder, '--lang', 'ja')).stderr, /^学生数: 4 人\n/);
  const line = `'${program}' grade ${DIVER} '${folder}' >/dev/null`;
  const terminal = await hangtime(['-qec', line, '/dev/null'], { command: 'script' });
  assert.match(terminal.stdout, /\rGraded 1 of 3/);
});

test('a checker fault is a row that says so, and exit status 3', async () => {
  const run = await grade(
    folderOf({ 'a.c': RIGHT }),
    '--lessons',
    brokenLessons(),
    '--format=json',
  );
  assert.deepEqual([run.status, ...statuses(JSON.parse(run.stdout))], [3, 'a checker-fault 0']);
  assert.match(run.stderr, /checks\.c/);
});

test('feedback is the report that check gives, for the same seed and language', async () => {
  const reports = join(scratch(), 'new', 'reports');
  const options = ['--seed', '7', '--lang', 'ja'];
  await grade(folderOf({ 'a.c': NO_RESET, 'b/': '' }), '--feedback', reports, ...options);
  const [seeded, usual] = [
    await check(DIVER, NO_RESET, ...options),
    await check(DIVER, NO_RESET, '--lang=ja'),
  ].map(({ checks }) =>
    checks.find(({ status }) => status === 'failed').message.replace(/\s/g, ''),
  );
  assert.notEqual(seeded, usual);
  assert.ok(readFileSync(join(reports, 'a.txt'), 'utf8').replace(/\s/g, '').includes(seeded));
  assert.match(readFileSync(join(reports, 'b.txt'), 'utf8'), /何も提出されていません/);
});

test('feedback files have safe names, one for each student', async () => {
  const names = [
    '../../up',
    '/root',
    'a:b',
    'a*b',
    'A?B',
    'CON',
    '-rf',
    '山'.repeat(200),
    'e\x1b[2J',
  ];
  const reports = join(scratch(), 'reports');
  const archive = saved('class.zip', zip(names.map((name) => [`${name}.c`, RIGHT])));
  assert.equal((await grade(archive, '--feedback', reports)).status, 0);
  assert.deepEqual(
    readdirSync(reports).sort(),
    ['A_B', '_CON', '_rf', 'a_b~2', 'a_b~3', 'e�[2J', 'root', 'up', '山'.repeat(40)].map(
      (name) => `${name}.txt`,
    ),
  );
});

test('feedback is never taken for a student, and overwrites no submission', async () => {
  const folder = folderOf({ 'a.txt': RIGHT, 'b.c': RIGHT });
  for (let run = 0; run < 2; run++)
    assert.equal((await rowsOf(folder, '--feedback', join(folder, 'out'))).length, 2);
  assert.equal((await grade(folder, '--feedback', folder)).status, 2);

  const reports = join(scratch(), 'reports');
  mkdirSync(reports);
  symlinkSync(join(folder, 'a.txt'), join(reports, 'a.txt'));
  const run = await grade(folder, '--feedback', reports);
  assert.equal(run.status, 2);
  assert.match(run.stderr, /hangtime: .*a\.txt/);
  assert.equal(readFileSync(join(folder, 'a.txt'), 'utf8'), RIGHT);
});

test('wrong usage is refused in words', async () => {
  const folder = folderOf({ 'a.c': RIGHT });
  for (const [args, words] of [
    [[DIVER], /Usage: hangtime grade/],
    [['nonesuch', folder], /no lesson/],
    [['playground', folder], /no lesson/],
    [[DIVER, join(folder, 'absent')], /No such file/],
    [[DIVER, scratch()], /no submissions/],
    [[DIVER, join(folder, 'a.c')], /neither a folder nor a whole ZIP/],
    [[DIVER, folder, '--format', 'tap'], /csv, json, junit/],
    [[DIVER, folder, '--column', 'x'], /needs `--gradebook`/],
    [[DIVER, folder, '--feedback', join(folder, 'a.c')], /Not a directory/],
  ]) {
    const run = await hangtime(['grade', ...args]);
    assert.deepEqual([run.status, run.stdout], [2, '']);
    assert.match(run.stderr, words);
  }
});
