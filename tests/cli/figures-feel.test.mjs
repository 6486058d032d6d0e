// The numbers that the lessons on game feel quote, and their demos, measured through Play.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { check, lessonFile } from '../support/hangtime.mjs';
import { startServer } from '../support/server.mjs';

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** Resolves to the trace's columns, in their own units. */
async function play(lesson, file, request) {
  const body = JSON.stringify({ source: lessonFile(lesson, file), count: 240, ...request });
  const address = `${server.url}/api/lessons/${lesson}/play`;
  const reply = await (await fetch(address, { method: 'POST', body })).json();
  assert.equal(reply.status, 'ok', JSON.stringify(reply.diagnostics ?? reply));
  const { trace } = reply;
  const column = (name) => (trace[name] ?? []).map((n) => n / trace.scale);
  return { x: column('x'), y: column('y'), speed: column('speed'), grounded: trace.grounded };
}

const down = (frame, key) => ({ frame, key, down: true });
const tap = (frame) => [down(frame, 'jump'), { frame: frame + 1, key: 'jump', down: false }];
const height = ({ y }) => Math.max(...y) - 0.01;
const jumps = ({ speed }) => speed.filter((now, i) => now > 0 && now > speed[i - 1]).length;

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

test('variable-height: falling gravity is 3.5 times rising, so a tap is 3.5 times lower', async () => {
  const jump = (events) => play('variable-height', 'solution.c', { fps: 360, count: 480, events });
  const held = await jump([down(20, 'jump')]);
  const pull = (frame) => (held.speed[frame + 10] - held.speed[frame]) * 36;
  assertNear(pull(100), -12, 0.01);
  assertNear(pull(300) / pull(100), 3.5, 0.01);
  assertNear(height(held), 2.67, 0.02);
  assertNear(height(await jump(tap(20))), 0.76, 0.02);
});

test('coyote-time: a jump works for 0.1 s, or 50 cm, past the ledge, and only once', async () => {
  const run = (...events) =>
    play('coyote-time', 'solution.c', { fps: 200, events: [down(0, 'right'), ...events] });
  const walk = await run();
  const left = walk.grounded.indexOf(0, 10);
  assertNear(walk.x[left + 20] - walk.x[left], 0.5, 0.001);
  assert.equal(jumps(await run(...tap(left + 19))), 1);
  assert.equal(jumps(await run(...tap(left + 21))), 0);
  assert.equal(jumps(await run(...tap(left + 2), ...tap(left + 10))), 1);
});

test('jump-buffer: an early press jumps on landing, and one press is one jump', async () => {
  const run = (file, events, values) => play('jump-buffer', file, { events, values });
  const landed = (await run('solution.c', tap(10))).grounded.indexOf(1, 12);
  assert.equal(jumps(await run('solution.c', [...tap(10), ...tap(landed - 7)])), 2);
  assert.equal(jumps(await run('solution.c', [...tap(10), ...tap(landed - 10)])), 1);
  assert.equal(jumps(await run('solution.c', [down(10, 'jump')])), 1);

  const underTheRoof = [down(0, 'left'), ...tap(80)];
  assert.equal(jumps(await run('solution.c', underTheRoof, { bufferTime: 0.5 })), 1);
  assert.ok(jumps(await run('mistakes/not-spent.c', underTheRoof, { bufferTime: 0.5 })) > 2);
});

test('fixed-timestep: 1.47 m at 30 fps and 1.58 m at 240 become one height', async () => {
  const top = async (file, fps) =>
    height(await play('fixed-timestep', file, { fps, events: tap(20) }));
  assertNear(await top('starter.c', 30), 1.47, 0.005);
  assertNear(await top('starter.c', 240), 1.58, 0.005);
  assertNear(await top('solution.c', 30), await top('solution.c', 240), 0.0001);
});

test('fixed-timestep: a stall of half a second is 25 steps, or 5 with the cap', async () => {
  const events = [down(0, 'right'), ...tap(20)];
  for (const [file, steps] of [
    ['mistakes/no-cap.c', 25],
    ['solution.c', 5],
  ]) {
    const { x } = await play('fixed-timestep', file, { events, count: 130 });
    const stride = Math.max(...x.slice(1).map((now, i) => now - x[i]));
    assertNear(stride / (5 * 0.02), steps, 0.01);
  }
});

test('fixed-timestep: at 240 fps, a button read in the loop loses four presses in five', async () => {
  for (const [file, expected] of [
    ['mistakes/press-lost.c', 1],
    ['solution.c', 5],
  ]) {
    let jumped = 0;
    for (let frame = 30; frame < 35; frame++) {
      const run = await play('fixed-timestep', file, { fps: 240, events: tap(frame) });
      if (height(run) > 1) jumped++;
    }
    assert.equal(jumped, expected, file);
  }
});

test('summit: a missing skill costs its own points, and the climb if it needs that', async () => {
  for (const [mistake, failed] of [
    ['no-clamp', ['fall-cap']],
    ['sticks-to-ceiling', ['ceiling']],
    ['release-ignored', ['height', 'summit']],
    ['no-coyote-time', ['coyote', 'summit']],
    ['no-buffer', ['buffer', 'summit']],
  ]) {
    const { checks } = await check('summit', lessonFile('summit', `mistakes/${mistake}.c`));
    const lost = checks.filter(({ status }) => status !== 'passed').map(({ id }) => id);
    assert.deepEqual(lost, failed, mistake);
  }
});

function playDemo(lesson, file) {
  const { demo } = JSON.parse(lessonFile(lesson, 'lesson.json')).view;
  const events = demo.map(({ time, ...event }) => ({ frame: Math.round(time * 60), ...event }));
  return play(lesson, file, { events, count: 270 });
}

for (const lesson of ['coyote-time', 'jump-buffer', 'fixed-timestep']) {
  test(`${lesson}: in the demo the starter falls in and the solution does not`, async () => {
    assert.ok(Math.min(...(await playDemo(lesson, 'starter.c')).y) < -2);
    assert.ok(Math.min(...(await playDemo(lesson, 'solution.c')).y) > -0.5);
  });
}

for (const [lesson, x, y] of [
  ['variable-height', 9.5, 2.11],
  ['summit', 17.6, 2.41],
]) {
  test(`${lesson}: the solution's demo ends on the high ledge`, async () => {
    const run = await playDemo(lesson, 'solution.c');
    assert.ok(run.x.at(-1) > x);
    assertNear(run.y.at(-1), y, 0.001);
  });
}
