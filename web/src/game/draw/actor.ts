// The character. Its pose comes from the frames alone, so a replay acts just as the Play did.
import type { Scene } from '../../api/types';
import { type Frame, KEY_BITS } from '../frames';
import { type Vec, add, clamp } from '../vector';
import type { Theme } from './palette';
import {
  type Pen,
  type Point,
  fillOval,
  fillShape,
  footDrop,
  glow,
  positionAt,
  strokeCircle,
  strokeLine,
} from './picture';

const SKIN = '#ffc24b';
const SHADE = '#f09a2a';
const INK = '#3a2a3c';
const SQUASH_SECONDS = 0.18;

export interface Pose {
  feet: Vec;
  /** 1 for right, -1 for left. */
  facing: number;
  /** Where the legs are in a step, from -1 to 1. */
  stride: number;
  /** Metres a second upwards, as moved. */
  rise: number;
  squash: number;
  blinking: boolean;
}

function velocityAt(frames: readonly Frame[], index: number, axis: 0 | 1 | 2): number {
  const [before, now] = [frames[index - 1], frames[index]];
  if (!before || !now) return 0;
  return (now.position[axis] - before.position[axis]) / (now.time - before.time) || 0;
}

function facingAt(frames: readonly Frame[], index: number): number {
  for (let at = index; at >= 0; at--) {
    const keys = (frames[at]?.keys ?? 0) & (KEY_BITS.left | KEY_BITS.right);
    if (keys) return keys === KEY_BITS.left ? -1 : 1;
  }
  return 1;
}

function squashAt(frames: readonly Frame[], index: number): number {
  const now = frames[index]?.time ?? 0;
  if (Math.abs(velocityAt(frames, index, 1)) > 0.5) return 0;
  for (let at = index; at > 0; at--) {
    const age = (now - (frames[at]?.time ?? 0)) / SQUASH_SECONDS;
    if (age > 1) break;
    const fall = -velocityAt(frames, at, 1);
    if (fall > 2.5) return Math.min(0.2, fall * 0.03) * (1 - age);
  }
  return 0;
}

export function poseAt(scene: Scene, frames: readonly Frame[], wanted: number): Pose {
  const index = Math.min(wanted, frames.length - 1);
  const time = frames[index]?.time ?? 0;
  const pace = Math.hypot(velocityAt(frames, index, 0), velocityAt(frames, index, 2));
  return {
    feet: add(positionAt(scene, frames, index), [0, -footDrop(scene), 0]),
    facing: facingAt(frames, index),
    stride: pace > 0.1 ? Math.sin(time * 15) : 0,
    rise: velocityAt(frames, index, 1),
    squash: squashAt(frames, index),
    blinking: time % 3.7 > 3.58,
  };
}

type Canvas = CanvasRenderingContext2D;

function fillBand(ctx: Canvas, colour: string, bottom: number, height: number): void {
  ctx.fillStyle = colour;
  ctx.fillRect(-0.6, bottom, 1.2, height);
}

/** Clothes are painted inside the body's outline; hats may stick out of it. */
const OUTFITS: Record<Theme, { suit: string; cap: string; hat(ctx: Canvas): void }> = {
  pool: {
    suit: '#2563d9',
    cap: '#ef4b5e',
    hat(ctx) {
      for (const x of [-0.03, 0.29]) strokeCircle(ctx, '#17b8d4', 0.06, [x, 1.36], 0.17);
      strokeLine(ctx, '#17b8d4', 0.08, [
        [-0.48, 1.4],
        [-0.21, 1.37],
      ]);
    },
  },
  meadow: {
    suit: '#3b78d8',
    cap: SKIN,
    hat(ctx) {
      fillOval(ctx, '#3f9d45', [-0.13, 2.1], 0.15, 0.08);
      fillOval(ctx, '#5cbd58', [0.14, 2.15], 0.17, 0.09);
      fillOval(ctx, '#3f9d45', [0, 2.05], 0.035, 0.1);
    },
  },
  cave: {
    suit: '#2f8f83',
    cap: '#e8553d',
    hat(ctx) {
      fillOval(ctx, '#c23f2b', [0.06, 1.65], 0.58, 0.06);
      glow(ctx, '#fff3b0', [0.33, 1.82], 0.35);
      fillOval(ctx, '#fffbe0', [0.33, 1.82], 0.1);
    },
  },
  dungeon: {
    suit: '#7a4bc2',
    cap: '#aab4c6',
    hat(ctx) {
      fillOval(ctx, '#e5484d', [-0.14, 2.07], 0.24, 0.11);
      fillOval(ctx, '#7c879c', [0, 1.65], 0.52, 0.055);
    },
  },
  summit: {
    suit: '#d63d5a',
    cap: '#2f6fdb',
    hat(ctx) {
      fillOval(ctx, '#ffffff', [0, 1.66], 0.52, 0.075);
      fillOval(ctx, '#ffffff', [-0.05, 2.06], 0.12);
    },
  },
};

function drawFace(ctx: Canvas, pose: Pose): void {
  const look = clamp(pose.rise * 0.008, -0.045, 0.045);
  fillOval(ctx, '#ff7d6b80', [-0.2, 1.12], 0.09, 0.06);
  for (const x of [-0.03, 0.29]) {
    if (!pose.blinking) fillOval(ctx, '#ffffff', [x, 1.36], 0.13, 0.15);
    fillOval(ctx, INK, [x + 0.03, 1.36 + look], 0.07, pose.blinking ? 0.02 : 0.09);
  }
  if (pose.rise < -6) {
    fillOval(ctx, INK, [0.15, 1.03], 0.07, 0.1);
    return;
  }
  ctx.beginPath();
  ctx.arc(0.14, 1.13, 0.11, Math.PI * 1.15, Math.PI * 1.85);
  ctx.strokeStyle = INK;
  ctx.lineWidth = 0.04;
  ctx.stroke();
}

function drawLimb(ctx: Canvas, colour: string, from: Point, to: Point): void {
  strokeLine(ctx, INK, 0.22, [from, to]);
  strokeLine(ctx, colour, 0.14, [from, to]);
}

function outlineBody(ctx: Canvas, bottom: number, top: number, radius: number): void {
  ctx.beginPath();
  ctx.roundRect(-0.5, bottom, 1, top - bottom, radius);
}

function drawBody(ctx: Canvas, outline: () => void, dress?: () => void): void {
  ctx.save();
  outline();
  ctx.fillStyle = SKIN;
  ctx.fill();
  ctx.clip();
  dress?.();
  ctx.fillStyle = '#7a2e0022';
  ctx.fillRect(-0.5, 0, 0.17, 2);
  ctx.restore();
  outline();
  ctx.strokeStyle = INK;
  ctx.lineWidth = 0.045;
  ctx.stroke();
}

function drawWalker(ctx: Canvas, pose: Pose, theme: Theme): void {
  const outfit = OUTFITS[theme];
  const airborne = Math.abs(pose.rise) > 2.5 || (pose.stride === 0 && Math.abs(pose.rise) > 0.3);
  const swing = airborne ? 0.7 : pose.stride;
  const lift = airborne ? clamp(0.35 - pose.rise * 0.06, 0.1, 0.75) : 0;
  drawLimb(ctx, SHADE, [0.4, 0.9], [0.56 + lift * 0.25 - swing * 0.06, 0.62 + lift]);
  drawLimb(ctx, SHADE, [0.15, 0.4], [0.19 + swing * 0.2, 0.11]);
  drawLimb(ctx, SKIN, [-0.15, 0.4], [-0.17 - swing * 0.2, 0.11]);
  drawBody(
    ctx,
    () => {
      outlineBody(ctx, 0.22, 2, 0.5);
    },
    () => {
      fillBand(ctx, outfit.suit, 0.2, 0.52);
      fillBand(ctx, '#ffffffc0', 0.64, 0.08);
      fillBand(ctx, outfit.cap, 1.63, 0.4);
    },
  );
  drawFace(ctx, pose);
  outfit.hat(ctx);
  drawLimb(ctx, SKIN, [-0.38, 0.9], [-0.54 - lift * 0.3 + swing * 0.12, 0.62 + lift]);
}

function drawBlob(ctx: Canvas, pose: Pose, round: boolean): void {
  drawBody(ctx, () => {
    outlineBody(ctx, 0, 1, round ? 0.5 : 0.08);
  });
  ctx.translate(0, -0.55);
  ctx.scale(0.85, 0.85);
  drawFace(ctx, pose);
}

/** Makes the canvas draw in the actor's own measure: 1 wide, y up from its feet. */
function enterActor({ ctx, camera }: Pen, scene: Scene, pose: Pose): void {
  const [width, height] = scene.size;
  const tall = scene.actor === 'capsule' ? height / 2 : height;
  ctx.translate(...camera.project(pose.feet));
  ctx.scale(camera.scale * width * pose.facing, -camera.scale * tall);
}

function outlineCollider(ctx: Canvas, scene: Scene): void {
  outlineBody(ctx, 0, scene.actor === 'capsule' ? 2 : 1, scene.actor === 'box' ? 0 : 0.5);
}

export function drawActor(pen: Pen, scene: Scene, pose: Pose): void {
  const { ctx } = pen;
  if (scene.actor === 'none') return;
  ctx.save();
  enterActor(pen, scene, pose);
  ctx.scale(1 + pose.squash, 1 - pose.squash);
  if (scene.actor === 'capsule') drawWalker(ctx, pose, pen.palette.theme);
  else drawBlob(ctx, pose, scene.actor === 'circle');
  ctx.restore();
}

/** The shape that collides, as a line. It is a gizmo, and with a fill and eyes it is the ghost. */
export function drawOutline(
  pen: Pen,
  scene: Scene,
  pose: Pose,
  style: { colour: string; ghost?: boolean },
): void {
  const { ctx } = pen;
  if (scene.actor === 'none') return;
  ctx.save();
  enterActor(pen, scene, pose);
  const eyes = scene.actor === 'capsule' ? 1.36 : 0.6;
  if (style.ghost)
    for (const x of [-0.03, 0.27]) fillOval(ctx, style.colour, [x, eyes], 0.06, 0.09);
  outlineCollider(ctx, scene);
  ctx.restore();
  ctx.fillStyle = `${style.colour}38`;
  if (style.ghost) ctx.fill();
  ctx.strokeStyle = style.colour;
  ctx.lineWidth = style.ghost ? 2 : 1;
  ctx.stroke();
}

export function drawLamp({ ctx }: Pen, [x, y]: Point, on: boolean): void {
  if (on) glow(ctx, '#ffe14d', [x, y], 28);
  fillShape(ctx, '#6c7488', [
    [x - 4, y + 5],
    [x + 4, y + 5],
    [x + 3, y + 12],
    [x - 3, y + 12],
  ]);
  fillOval(ctx, on ? '#fff06a' : '#aab1c2', [x, y], 7.5);
  strokeCircle(ctx, INK, 1.25, [x, y], 7.5);
}
