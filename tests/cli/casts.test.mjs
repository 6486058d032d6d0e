// Our casts against those of Rapier, an independent engine, in seeded scenes.
import RAPIER from '@dimforge/rapier3d-compat';
import assert from 'node:assert/strict';
import test, { after } from 'node:test';
import { startPlayer } from '../support/player.mjs';
import { seeded } from '../support/scripts.mjs';

const TOLERANCE = 0.002;
const REACH = 14;
const POLISH_STEPS = 1000;
const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };

await RAPIER.init();
const player = await startPlayer();
after(() => player.stop());

const point = ([x, y, z]) => ({ x, y, z });

function rapierBoxes(scene) {
  return scene.solids.map(({ center, half, axes }) => {
    const angle = Math.atan2(axes[0][1], axes[0][0]) / 2;
    const turn = { x: 0, y: 0, z: Math.sin(angle), w: Math.cos(angle) };
    return { shape: new RAPIER.Cuboid(...half), at: point(center), turn };
  });
}

/** Rapier counts a solid that a cast starts inside as a hit; we ignore it, so it is left out. */
function rapierCast(boxes, { origin, direction, radius }) {
  const [from, way, ball] = [point(origin), point(direction), new RAPIER.Ball(radius)];
  const distances = boxes.map(({ shape, at, turn }) => {
    if (shape.intersectsShape(at, turn, ball, from, UPRIGHT)) return Infinity;
    const distance = radius
      ? ball.castShape(from, UPRIGHT, way, shape, at, turn, point([0, 0, 0]), 0, REACH, true)
          ?.time_of_impact
      : shape.castRay(new RAPIER.Ray(from, way), at, turn, REACH, true);
    return distance >= 0 && distance !== null ? distance : Infinity;
  });
  return Math.min(...distances);
}

/**
 * Rapier's sphere cast can stop a little short of an edge. Its own distance from a point to a box
 * is exact, so the sphere is moved on by that until it touches.
 */
function rapierDistance(boxes, cast) {
  let distance = rapierCast(boxes, cast);
  if (!cast.radius || distance === Infinity) return distance;
  const { shape, at, turn } = boxes.find((box) => rapierCast([box], cast) === distance);
  for (let i = 0, gap = 1; i < POLISH_STEPS && gap > 1e-6; i++) {
    const centre = point(cast.origin.map((part, k) => part + cast.direction[k] * distance));
    const { x, y, z } = shape.projectPoint(at, turn, centre, true).point;
    gap = Math.hypot(x - centre.x, y - centre.y, z - centre.z) - cast.radius;
    distance += gap;
  }
  return distance;
}

function drawCast(random, index) {
  const draw = (reach) => [0, 0, 0].map(() => Math.fround((random() * 2 - 1) * reach));
  const origin = draw(8);
  const towards = draw(3).map((part, i) => part - origin[i]);
  const direction = towards.map((part) => Math.fround(part / Math.hypot(...towards)));
  return { origin, direction, radius: index % 2 ? Math.fround(0.05 + random() * 0.6) : 0 };
}

test('rays and spheres agree with Rapier within 0.002', async () => {
  let hits = 0;
  for (let seed = 2; seed < 12; seed++) {
    const random = seeded(seed);
    const casts = Array.from({ length: 200 }, (_, index) => drawCast(random, index));
    const calls = casts.map(({ origin, direction, radius }) =>
      radius
        ? `show(sphereCast(vec3(${origin}), ${radius}, vec3(${direction}), ${REACH}));`
        : `show(rayCast(vec3(${origin}), vec3(${direction}), ${REACH}));`,
    );
    const reply = await player.play(
      `void show(CastHit h) { printf("%f ", h.hit ? h.distance : -1); }
       void update(float dt) { ${calls.join('\n')} }`,
      { seed },
    );
    const boxes = rapierBoxes(reply.scene);
    const ours = reply.output[0].text.trim().split(' ').map(Number);
    casts.forEach((cast, i) => {
      const theirs = rapierDistance(boxes, cast);
      const agree = ours[i] < 0 ? theirs === Infinity : Math.abs(ours[i] - theirs) <= TOLERANCE;
      assert.ok(agree, `seed ${seed}, ${JSON.stringify(cast)}: ${ours[i]} against ${theirs}`);
      hits += ours[i] >= 0;
    });
  }
  assert.ok(hits > 1000);
});
