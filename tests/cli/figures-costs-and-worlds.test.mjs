// The numbers that the lessons on costs, worlds and time quote, measured through Play.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { lessonFile } from '../support/hangtime.mjs';
import { startServer } from '../support/server.mjs';

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

async function playSource(lesson, source, request) {
  const body = JSON.stringify({ source, ...request });
  const address = `${server.url}/api/lessons/${lesson}/play`;
  const reply = await (await fetch(address, { method: 'POST', body })).json();
  assert.equal(reply.status, 'ok', JSON.stringify(reply.diagnostics ?? reply));
  return reply;
}

/** The trace of a lesson's file under the lesson's own demo input, at 60 fps. */
async function demo(lesson, file, request = {}) {
  const { view } = JSON.parse(lessonFile(lesson, 'lesson.json'));
  const events = view.demo.map(({ time, ...key }) => ({ frame: Math.round(time * 60), ...key }));
  const source = lessonFile(lesson, file);
  return (await playSource(lesson, source, { events, count: 240, ...request })).trace;
}

/** What these C expressions come to as ints, among the functions of a lesson's file. */
async function evaluate(lesson, file, expressions) {
  const prints = expressions.map((expression) => `printf("%d ", (int)(${expression}));`);
  const source = `#include <stdio.h>\n#define start ownStart\n${lessonFile(lesson, file)}
    #undef start\nvoid start(void) { ${prints.join(' ')} }`;
  const { output } = await playSource(lesson, source, { count: 1 });
  return output.flatMap(({ text }) => text.trim().split(' ').map(Number));
}

/** The different values in a column, which is left out when they are all 0. */
const values = (column = [0]) => [...new Set(column)];

const played = (trace, tags) =>
  trace.markerEvents.filter((event) => event[2]).map(([, index]) => tags[index]);

test('cache-the-getter: three reads become one, and neither version allocates', async () => {
  const slow = await demo('cache-the-getter', 'starter.c');
  const fast = await demo('cache-the-getter', 'solution.c');
  assert.deepEqual([values(slow.getterCalls), values(fast.getterCalls)], [[3], [1]]);
  assert.deepEqual([values(slow.allocations), values(fast.allocations)], [[0], [0]]);
  assert.deepEqual(fast.gizmos, slow.gizmos);
  assert.deepEqual(values(fast.lamp), [1, 0]);
});

test('allocation-cost: two allocations and 4 leaked bytes a frame become none', async () => {
  const slow = await demo('allocation-cost', 'starter.c');
  const fast = await demo('allocation-cost', 'solution.c');
  assert.deepEqual(values(slow.allocations), [2]);
  assert.deepEqual([slow.liveBytes[0], slow.liveBytes[59]], [4, 240]);
  assert.deepEqual([values(fast.allocations), values(fast.liveBytes)], [[0], [0]]);
  assert.deepEqual(fast.lamp, slow.lamp);
  assert.deepEqual(values(fast.lamp), [1, 0]);
});

test('object-pool: four landings spawn four puffs, or reuse the oldest of three', async () => {
  assert.equal((await demo('object-pool', 'starter.c')).objects.at(-1), 4);
  const trace = await demo('object-pool', 'solution.c', { count: 200 });
  assert.deepEqual([values(trace.objects), values(trace.spawns)], [[3], [0]]);
  const [first, second, third] = trace.objectStates.at(-1)[1].map(([, , active, x]) => active && x);
  assert.ok(0 < second && second < third && third < first, `${[first, second, third]}`);
});

test('corridor-test: the six points, by the repair and by the two flawed recipes', async () => {
  const points = ['10, 0, 4', '-12, 0, -6', '4, 0, 4', '1.3, 0, 0', '2.4, 0, 0', '2, 0, 3.9'];
  const calls = points.map((point) => `inCorridor(vec3(${point}))`);
  const answers = (file) => evaluate('corridor-test', file, calls);
  assert.deepEqual(await answers('solution.c'), [1, 1, 0, 0, 1, 1]);
  assert.deepEqual(await answers('mistakes/half-missed.c'), [1, 1, 0, 0, 1, 0]);
  assert.deepEqual(await answers('mistakes/shifted.c'), [1, 1, 0, 1, 0, 1]);
});

test('corridor-test: fmodf keeps the sign, and (6, 6) is in the rock', async () => {
  const calls = ['fmodf(-6, 4)', 'fold(6)', 'inCorridor(vec3(6, 0, 6))'];
  assert.deepEqual(await evaluate('corridor-test', 'solution.c', calls), [-2, 2, 0]);
});

test('endless-crossroads: (int) and the height of the head snap to the wrong place', async () => {
  const calls = ['snap(-3.6f, 4)', 'snap(0.4f, 4)', 'snap(1.7f, 3)'];
  const answers = (file) => evaluate('endless-crossroads', file, calls);
  assert.deepEqual(await answers('solution.c'), [-4, 0, 3]);
  assert.deepEqual(await answers('mistakes/negative-coordinates.c'), [0, 0, 3]);
});

test('endless-crossroads: a walk round to the lift builds rooms 4 m and 3 m apart', async () => {
  const hold = (key, from, to) => [
    { frame: from, key, down: true },
    { frame: to, key, down: false },
  ];
  const legs = [hold('left', 0, 60), hold('forward', 60, 120), hold('right', 120, 300)];
  const trace = await demo('endless-crossroads', 'solution.c', { events: legs.flat(), count: 300 });
  const place = (room) => room.slice(3).map((part) => part / trace.scale);
  assert.deepEqual(
    trace.objectStates.at(-1)[1].map((room) => place(room).join()),
    ['0,0,0', '-4,0,0', '-4,0,4', '0,0,4', '4,0,4', '4,3,4', '8,3,4'],
  );
  assert.equal(trace.getterCalls.filter((calls) => calls > 1).length, 5);
});

test('timeline-jump: a loop while held, a skip, an unknown tag and a return to the top', async () => {
  const { timeline, scale } = await demo('timeline-jump', 'solution.c', { count: 330 });
  const landings = timeline.filter((time, i) => Math.abs(time - timeline[i - 1]) > 0.1 * scale);
  assert.deepEqual(
    landings.map((time) => time / scale),
    [0.6, 3.7, 0],
  );
});

test('skipped-signals: a burst, a mute that swallows the horn, and the repair', async () => {
  const source = lessonFile('skipped-signals', 'starter.c');
  const { scene } = await playSource('skipped-signals', source, { count: 1 });
  const tags = scene.markers.map(({ tag }) => tag);
  const heard = async (file) => played(await demo('skipped-signals', file, { count: 200 }), tags);
  assert.deepEqual(await heard('starter.c'), ['bell', 'boom', 'crash', 'roar', 'horn', 'bell']);
  assert.deepEqual(await heard('mistakes/muted.c'), ['bell']);
  assert.deepEqual(await heard('solution.c'), ['bell', 'horn', 'bell']);
});
