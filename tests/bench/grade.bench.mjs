// Grading a whole class from the ZIP that Moodle exports.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zip } from '../support/class.mjs';
import { program, scratch } from '../support/hangtime.mjs';
import { DIVER } from '../support/scripts.mjs';
import { gccRate, timed } from './baseline.mjs';
import { freshSolution, median } from './client.mjs';

/** Resolves to the seconds taken, and the peak memory of the largest process in MB. */
async function gradeClass(size) {
  const [archive, usage] = ['class.zip', 'usage'].map((name) => join(scratch(), name));
  const entries = Array.from({ length: size }, (_, i) => [
    `Student ${i}_${i + 1}_assignsubmission_file/diver.c`,
    freshSolution(DIVER),
  ]);
  writeFileSync(archive, zip(entries));
  const { ms, stdout } = await timed(
    'time',
    '-f',
    '%M',
    '-o',
    usage,
    program,
    'grade',
    DIVER,
    archive,
  );
  assert.equal(stdout.match(/,passed,/g).length, size);
  return { seconds: ms / 1000, megabytes: readFileSync(usage, 'utf8') / 1000 };
}

export default async function (row) {
  const [small, gcc] = [[], []];
  let large;
  for (let round = 0; round < 5; round++) {
    gcc.push(await gccRate(DIVER, 10));
    small.push(await gradeClass(1000));
    if (round === 2) large = await gradeClass(10_000);
  }
  const [seconds, megabytes] = ['seconds', 'megabytes'].map((key) =>
    median(small.map((run) => run[key])),
  );
  const ratio = 1000 / seconds / median(gcc);
  row(
    'grade, 1,000 submissions',
    `${seconds.toFixed(2)} s, ${ratio.toFixed(1)}x gcc`,
    '25x',
    ratio >= 25,
  );
  const [time, memory] = [large.seconds / seconds, large.megabytes / megabytes];
  const result = `${time.toFixed(1)}x the time, ${memory.toFixed(2)}x the memory`;
  row('grade, 10,000 submissions', result, 'at most 11x and 2x', time <= 11 && memory <= 2);
}
