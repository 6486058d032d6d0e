// The numbers that the lessons on falling and on ground checks quote, measured through Play.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { lessonFile } from '../support/hangtime.mjs';
import { startServer } from '../support/server.mjs';

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** Resolves to a function that gives a trace column, or a watched variable, in its own units. */
async function play(lesson, source, request) {
  const body = JSON.stringify({ source, ...request });
  const address = `${server.url}/api/lessons/${lesson}/play`;
  const reply = await (await fetch(address, { method: 'POST', body })).json();
  assert.equal(reply.status, 'ok', JSON.stringify(reply.diagnostics ?? reply));
  const { trace } = reply;
  return (name) => {
    const column = trace[name] ?? trace.watched?.[name] ?? Array(trace.count).fill(0);
    return ['lamp', 'grounded'].includes(name) ? column : column.map((n) => n / trace.scale);
  };
}

const playFile = (lesson, file, request) => play(lesson, lessonFile(lesson, file), request);
const script = (text) => `#include "hangtime.h"\n${text}`;
const down = (frame, key) => ({ frame, key, down: true });
const tap = (frame, key) => [down(frame, key), { frame: frame + 1, key, down: false }];

/** A lesson's file with one piece of its text replaced. */
function edited(lesson, file, from, to) {
  const source = lessonFile(lesson, file);
  assert.ok(source.includes(from), from);
  return source.replace(from, to);
}

function assertNear(actual, expected, tolerance = 0.001) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

test('first-steps: a speed of 4 becomes 5.657 on a diagonal that is not normalised', async () => {
  const request = { count: 30, events: [down(0, 'right'), down(0, 'back')] };
  for (const [file, speed] of [
    ['mistakes/fast-diagonal.c', 5.657],
    ['solution.c', 4],
  ]) {
    const column = await playFile('first-steps', file, request);
    const [x, z] = [column('x'), column('z')];
    assertNear(Math.hypot(x[15] - x[0], z[15] - z[0]) / 0.25, speed);
  }
});

test('free-fall: the speed is -4.905 after half a second and -9.81 after one', async () => {
  for (const fps of [30, 60, 144]) {
    const speed = (await playFile('free-fall', 'solution.c', { fps, count: fps }))('speed');
    assertNear(speed[fps / 2 - 1], -4.905);
    assertNear(speed[fps - 1], -9.81);
  }
});

async function flickers(source, request) {
  const column = await play('stick-to-ground', source, { count: 200, ...request });
  return column('grounded').slice(60, request.until).includes(0);
}

test('stick-to-ground: a reset to 0 flickers above 109.5 fps, and a reset to -1 does not', async () => {
  const starter = lessonFile('stick-to-ground', 'starter.c');
  assert.equal(await flickers(starter, { fps: 109 }), false);
  assert.equal(await flickers(starter, { fps: 110 }), true);
  const reset = (value) => edited('stick-to-ground', 'starter.c', '= 0.0f;', `= ${value};`);
  assert.equal(await flickers(reset(-0.1), { fps: 240 }), true);
  assert.equal(await flickers(reset(-1), { fps: 360 }), false);
});

test('stick-to-ground: a reset to -1 still hops down the hill, and the push does not', async () => {
  const downhill = { events: [down(60, 'right')], until: 170 };
  const source = (file) => lessonFile('stick-to-ground', file);
  assert.equal(await flickers(source('mistakes/hops-downhill.c'), downhill), true);
  assert.equal(await flickers(source('solution.c'), downhill), false);
});

test('sphere-cast: the probe finds a floor from 0 to 0.2 below the feet', async () => {
  const gaps = [-0.005, 0, 0.1, 0.2, 0.205];
  const source = script(`float radius = 0.1f, reach = 0.2f, gaps[] = {${gaps}};
    int frame;
    void update(float dt) {
      setLamp(sphereCast(vec3(0, gaps[frame++] + radius, 0), radius, vec3(0, -1, 0), reach).hit);
    }`);
  const column = await play('sphere-cast', source, { count: gaps.length });
  assert.deepEqual(column('lamp'), [0, 1, 1, 1, 0]);
});

test('sphere-cast: a ray drops into cracks, and a sphere at the feet sees nothing', async () => {
  const lamp = async (file) =>
    (await playFile('sphere-cast', file, { count: 80, events: [down(0, 'right')] }))('lamp');
  assert.deepEqual(new Set(await lamp('solution.c')), new Set([1]));
  assert.deepEqual(new Set(await lamp('mistakes/centre-ray.c')), new Set([0, 1]));
  assert.deepEqual(new Set(await lamp('mistakes/starts-inside.c')), new Set([0]));
});

async function replayOf(file, check) {
  const address = `${server.url}/api/lessons/contact-angle/replay?check=${check}`;
  const body = lessonFile('contact-angle', file);
  return (await fetch(address, { method: 'POST', body })).json();
}

test('contact-angle: the popular rule accepts a slope of 80°', async () => {
  const { trace, frame } = await replayOf('starter.c', 'slopes');
  const contact = trace.gizmos.find(([at, kind]) => at === frame && kind === 'contact');
  assertNear(contact[6] / trace.scale, Math.cos((80 * Math.PI) / 180));
  assert.equal(trace.lamp[frame], 1);
});

test('contact-angle: it never grounds a square, whose corners are both 45° away', async () => {
  const { scene, trace, frame } = await replayOf('mistakes/centre-to-contact.c', 'floor');
  assert.equal(scene.actor, 'box');
  const angles = trace.gizmos
    .filter(([at, kind]) => at === frame && kind === 'contact')
    .map(([, , x, y]) => Math.atan2(x - (trace.x?.[frame] ?? 0), trace.y[frame] - y));
  assert.deepEqual(angles.map((angle) => Math.round((angle * 180) / Math.PI)).sort(), [-45, 45]);
  assert.ok(!trace.lamp?.slice(0, frame + 1).includes(1));
});

test('multi-jump: an impulse of 5 rises 1.2247 m, and two at once 4.9969 m', async () => {
  const kick = 'bodyAddImpulse(vec2(0.0f, jumpImpulse));';
  for (const [kicks, apex] of [
    [1, 1.2247],
    [2, 4.9969],
  ]) {
    const source = edited('multi-jump', 'starter.c', kick, kick.repeat(kicks));
    const y = (await play('multi-jump', source, { count: 120, events: tap(10, 'jump') }))('y');
    assertNear(Math.max(...y) - y[0], apex, 0.0002);
  }
});
