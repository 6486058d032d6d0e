// Making diver scripts, and seeded numbers.
import { lessonFile } from './hangtime.mjs';

export const DIVER = 'manual-gravity';

/** The line on which `diver` puts its statement. */
export const STATEMENT_LINE = 11;

/** The diver's solution, with `statement` first in update and `top` on the blank second line. */
export function diver(statement, top = '') {
  const lines = lessonFile(DIVER, 'solution.c').split('\n');
  lines[1] = top;
  lines.splice(STATEMENT_LINE - 1, 0, `    ${statement}`);
  const headers = ['assert', 'stdio', 'stdlib', 'string'].map((name) => `#include <${name}.h>\n`);
  return `${headers.join('')}#line 1\n${lines.join('\n')}`;
}

/** A function that gives a repeatable run of numbers from 0 up to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
