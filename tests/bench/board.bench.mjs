// The board of a class, and of one with ten times the learners and ten times the submissions.
import assert from 'node:assert/strict';
import { SOLUTION } from '../http/client.mjs';
import { SUBMIT, mistake, newClass, newTeacher, sql } from '../http/school.mjs';
import { startServer } from '../support/server.mjs';
import { median, ms } from './client.mjs';

const LESSONS = 20;
const ATTEMPTS = 5;
const ROUNDS = 101;

/** Real reports, copied in the order in which a class would send them. Most lessons end in a pass. */
async function classOf(size) {
  const server = await startServer();
  const teacher = await newTeacher(server, 'teacher');
  const course = (await teacher.ok('GET', '/api/lessons')).slice(0, LESSONS);
  const { id, at } = await newClass(teacher, { lessons: course.map(({ id }) => ({ id })) });
  const roster = Array.from({ length: size }, (_, i) => `${i + 1},Learner ${i + 1}`);
  await teacher.ok('POST', `${at}/roster`, `Number,Name\n${roster.join('\n')}`);
  for (const source of [SOLUTION, ...['no-clamp', 'no-reset', 'no-gravity'].map(mistake)])
    await teacher.ok('POST', SUBMIT, source);
  const copied = 'lesson_version, status, score, max_score, diagnosis, source, report';
  sql(
    server,
    `INSERT INTO submissions (learner, lesson, created, seed, ${copied})
     SELECT m.learner, a.lesson, s.created - 9000 + place * 400 + value, m.seed, ${copied}
     FROM assignments a, generate_series(1, ${ATTEMPTS}), members m, submissions s
     WHERE a.class = ${id} AND m.class = ${id} AND s.id = CASE
       WHEN value = ${ATTEMPTS} AND (m.learner + place) % 4 > 0 THEN 1 ELSE 2 + m.learner % 3 END
     ORDER BY place, value, m.learner`,
  );
  const { learners, stuck } = await teacher.ok('GET', `${at}/board`);
  const attempts = learners.flatMap(({ lessons }) =>
    Object.values(lessons).map((it) => it.attempts),
  );
  assert.deepEqual([attempts.reduce((a, b) => a + b), stuck.length], [size * 100, size / 4]);
  return { server, teacher, at, times: [] };
}

export default async function (row) {
  const classes = [await classOf(40), await classOf(400)];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { teacher, at, times } of classes) {
      // HEAD makes the server do all of its work, and leaves out this program's reading of it.
      const started = performance.now();
      assert.equal((await teacher.send('HEAD', `${at}/board`)).status, 200);
      times.push(performance.now() - started);
    }
  }
  await Promise.all(classes.map(({ server }) => server.stop()));
  const [small, large] = classes.map(({ times }) => median(times));
  const result = `${ms(large)} / ${ms(small)} = ${(large / small).toFixed(1)}`;
  row('Board, 400 learners over 40', result, 'at most 11', large <= 11 * small);
}
