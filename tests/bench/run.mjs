// Runs every *.bench.mjs here, or those whose name contains an argument. Each is given `row`, with
// which it prints a measure against its target. docs/performance.md has the method.
import { readdirSync } from 'node:fs';

let missed = 0;

/** `target` and `met` are left out for a figure that is only shown. */
function row(measure, result, target, met) {
  if (target && !met) missed++;
  const verdict = target ? `${met ? 'ok  ' : 'MISS'} ${target}` : '';
  console.log(`${measure.padEnd(44)} ${result.padEnd(40)} ${verdict}`.trimEnd());
}

const filters = process.argv.slice(2);
for (const name of readdirSync(new URL('.', import.meta.url)).sort()) {
  const wanted = filters.length === 0 || filters.some((filter) => name.includes(filter));
  if (name.endsWith('.bench.mjs') && wanted) await (await import(`./${name}`)).default(row);
}
console.log(missed ? `${missed} targets missed` : 'Every target holds');
process.exitCode = missed ? 1 : 0;
