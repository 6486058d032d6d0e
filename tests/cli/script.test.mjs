// The script's contract: its headers, its variables, and a run as a pure function.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test, { after } from 'node:test';
import { check, lessonFile, root } from '../support/hangtime.mjs';
import { startPlayer } from '../support/player.mjs';
import { DIVER, diver } from '../support/scripts.mjs';

const player = await startPlayer();
after(() => player.stop());
const solution = lessonFile(DIVER, 'solution.c');

test('every function that a header declares is there to call', async () => {
  const folder = join(root, 'checker/script/include');
  const headers = readdirSync(folder);
  const texts = [...headers.map((name) => join(folder, name)), join(folder, '../hangtime.h')];
  const names = texts
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(/^\w[\w ]*[ *](\w+)\(/gm)])
    .map((match) => match[1])
    .filter((name) => !/^(start|update|fixedUpdate|onContact|onMarker)$/.test(name));
  assert.ok(names.length > 180);
  const includes = headers.map((name) => `#include <${name}>\n`).join('');
  const printed = await player.printed(`${includes}void *all[] = {${names}};
    void update(float dt) { printf("%d", (int)(sizeof all / sizeof *all)); }`);
  assert.equal(printed, String(names.length));
});

test('structures cross between the script and the engine intact', async () => {
  const printed = await player.printed(
    `void show(Vec3 v) { printf("%g,%g,%g ", v.x, v.y, v.z); }
    void flat(Vec2 v) { printf("%g,%g ", v.x, v.y); }
    void hit(CastHit h) { printf("%d %g ", h.hit, h.distance); show(h.point); show(h.normal); }
    void mark(Marker m) { printf("%d %d %g %d %s ", m.index, m.kind, m.time, m.conditional, m.tag); }
    void start(void) {
      Vec3 a = vec3(1, 2, 3), b = vec3(4, 6, 3);
      show(vec3Add(a, b)); show(vec3Scale(a, 2)); show(vec3Normalize(vec3Sub(b, a)));
      printf("%g %g\\n", vec3Dot(a, b), vec3Length(vec3Sub(b, a)));
      hit(rayCast(a, vec3(0, -7, 0), INFINITY)); hit(sphereCast(b, 0.5f, vec3(0, -1, 0), 9));
      hit(rayCast(a, a, 5)); puts("");
      bodySetVelocity(vec2(3, 1)); bodyAddImpulse(vec2(-6, -2)); flat(bodyVelocity());
      flat(bodyPosition()); show(getPosition()); printf("%g\\n", bodyMass());
      ObjectId id = spawn(PREFAB_DUST, a); show(objectPosition(id)); objectSetPosition(id, b);
      show(objectPosition(objectAt(0))); despawn(id); printf("%d\\n", objectCount());
      mark(timelineMarker(timelineMarkerCount() - 1)); puts("");
    }
    void fixedUpdate(float step) { printf("step %g ", step); }
    void onContact(Contact c) { flat(c.point); flat(c.normal); flat(c.surfaceUp); printf("%d ", c.entered); }
    void onMarker(Marker m) { mark(m); }
    void update(float dt) { printf("%g %g %d%d%d", dt, inputAxis(AXIS_VERTICAL),
      buttonPressed(BUTTON_JUMP), buttonHeld(BUTTON_JUMP), buttonHeld(BUTTON_ACTION)); }`,
    { fps: 50, events: ['jump', 'back'].map((key) => ({ frame: 0, key, down: true })) },
  );
  assert.deepEqual(printed.split('\n'), [
    '5,8,6 2,4,6 0.6,0.8,0 25 5',
    '1 2 1,0,3 0,1,0 1 5.5 4,0,3 0,1,0 0 0 0,0,0 0,0,0 ',
    '0,0 1,0.5 1,0.5,0 2',
    '1,2,3 4,6,3 0',
    '1 1 5 1 fifteen-letters ',
    'step 0.02 0.5,0 0,1 0,1 1 1.5,0 0,1 0,1 1 0 0 0.01 0 first 0.02 -1 110',
  ]);
});

test('everyday C works', async () => {
  const printed = await player.printed(`#include <stdarg.h>
    #include <stdint.h>
    #include <stdlib.h>
    float y0 = 1, y1 = 2, j0, gamma, index, time;
    double sum(int n, ...) { va_list a; va_start(a, n); double s = 0;
      while (n--) s += va_arg(a, double) * va_arg(a, int); va_end(a); return s; }
    int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
    int sign(int n) { if (n < 0) return -1; else return 1; }
    void update(float dt) {
      int n = 500, list[n];
      for (int i = 0; i < n; i++) list[i] = i * 37 % n;
      qsort(list, n, sizeof *list, order);
      int *grown = calloc(2, sizeof(int)); grown[1] = 7; grown = realloc(grown, 400);
      uint64_t big = UINT64_MAX / 2 + 1;
      printf("%g %d %d %d%d %g %d", sum(9, 1., 1, 1., 1, 1., 1, 1., 1, 1., 1, 1., 1, 1., 1, 1., 1, .5, 4),
        list[0], list[499], grown[0], grown[1], (double)(uint64_t)(float)big, sign(-3));
      printf(" %d%d%d %g %d %s", isnan(NAN), isinf(-INFINITY), isfinite(y1), fabsf(-2.5f),
        malloc(100 << 20) == NULL, __TIME__);
    }`);
  assert.equal(printed, '10 0 499 07 9.22337e+18 -1 111 2.5 1 00:00:00');
});

test("a learner's own fmaxf wins over ours", async () => {
  for (const storage of ['', 'static ']) {
    const source = `${storage}float fmaxf(float a, float b) { return 42; }
      void update(float dt) { printf("%g", fmaxf(1, 2)); }`;
    assert.equal(await player.printed(source), '42');
  }
});

test('an undeclared function and a missing return are errors', async () => {
  assert.equal((await check(DIVER, diver('later();') + 'void later() {}')).status, 'compile-error');
  assert.equal(
    (await check(DIVER, diver('half(1);', 'float half(float x) { x /= 2; }'))).status,
    'compile-error',
  );
});

test('variables of every usable type are listed, set and read', async () => {
  const source = `float f = 0.1f; static double d = 2; int i = -3; unsigned u = 4; bool b = true;
    Vec2 p = {5, 6}; static Vec3 v = {7, 8, 9}; const float k = 1; char c; float list[3];
    void update(float dt) { static int local; printf("%g %g %d %u %d %g %g", f, d, i, u, b, p.y, v.z); }`;
  const values = { f: 1.5, d: 2.5, i: 3.6, u: 9, b: 0, p: [1, 2], v: [3, 4, 5] };
  const reply = await player.play(source, { values });
  assert.equal(reply.output[0].text, '1.5 2.5 4 9 0 2 5');
  assert.deepEqual(
    reply.variables.map((v) => `${v.static ? 'static ' : ''}${v.type} ${v.name} ${v.value}`),
    [
      'float f 0.1',
      'static float d 2',
      'int i -3',
      'int u 4',
      'bool b 1',
      'Vec2 p 5,6',
      'static Vec3 v 7,8,9',
    ],
  );
});

test('a variable that is missing, const or of an unusable type is named', async () => {
  const changes = [
    ['float maxFall = 10.0f;', '#define maxFall 10', 'maxFall'],
    ['float gravity', 'const float gravity', 'gravity'],
    ['float verticalSpeed', 'int verticalSpeed', 'verticalSpeed'],
    ['float speed', 'char speed', 'speed'],
    ['float gravity', 'unsigned gravity', 'gravity'],
  ];
  for (const [from, to, name] of changes) {
    const report = await check(DIVER, solution.replace(from, to));
    assert.equal(report.status, 'compile-error', to);
    assert.match(report.diagnostics[0].message, new RegExp(name));
  }
});

test('each scenario starts with fresh data, heap and seeded rand', async () => {
  const start = `int global = 5; void start(void) { static int calls; void *block = malloc(8);
    printf("%d %d %p %p|%d\\n", global++, calls++, block, &block, rand()); }`;
  const source = diver('', start.replace('\n', ''));
  const [first, again, other] = await Promise.all(
    ['3', '3', '4'].map((seed) => check(DIVER, source, '--seed', seed)),
  );
  const lines = first.output.trim().split('\n');
  assert.ok(lines.length > 10);
  assert.equal(new Set(lines.map((line) => line.split('|')[0])).size, 1);
  assert.match(lines[0], /^5 0 /);
  assert.deepEqual(again, first);
  assert.notEqual(other.output, first.output);
});

test('a window of Play is a slice of the whole run', async () => {
  const source = `int n; void update(float dt) { bodySetVelocity(vec2(inputAxis(AXIS_HORIZONTAL), 0));
    printf("%d,", n++); }`;
  const events = [
    { frame: 40, fps: 144 },
    { frame: 10, key: 'right', down: true },
  ];
  const whole = await player.play(source, { events, count: 100 });
  const part = await player.play(source, { events, from: 70, count: 30 });
  assert.deepEqual([part.trace.from, part.trace.x], [70, whole.trace.x.slice(70)]);
  assert.deepEqual(part.output, whole.output.slice(70));
  assert.equal(whole.trace.time[99], Math.round((40 / 60 + 60 / 144) * 10000));
  const end = await player.play(source, { fps: 15, from: 1790, count: 60 });
  assert.deepEqual([end.ended, end.trace.count, part.ended], [true, 10, false]);
});

test('objects have a limit, and a removed one is gone', async () => {
  const fault = async (body) => {
    const reply = await player.play(`void update(float dt) { ${body} }`, { count: 300 });
    return [reply.status, reply.diagnostics[0].id, reply.trace.count];
  };
  const spawn = 'spawn(PREFAB_ITEM, vec3(0, 0, 0))';
  assert.deepEqual(await fault(`${spawn};`), ['limit', 'too-many-objects', 256]);
  assert.deepEqual(await fault(`int id = ${spawn}; despawn(id); despawn(id);`), [
    'crashed',
    'no-such-object',
    0,
  ]);
});
