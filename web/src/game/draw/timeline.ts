// The timeline: a strip of markers with the playhead on it, and below it the playhead's history,
// newest at the top, where a jump is a step sideways and each played signal leaves a spark.
import type { Scene } from '../../api/types';
import type { Frame } from '../frames';
import { clamp } from '../vector';
import { drawSky } from './backdrop';
import {
  type Pen,
  type Picture,
  type Point,
  fillOval,
  fillShape,
  glow,
  label,
  strokeCircle,
  strokeLine,
} from './picture';

type Marker = NonNullable<Scene['markers']>[number];

interface Strip {
  /** The screen's x for a time on the timeline. */
  x(time: number): number;
  y: number;
  length: number;
}

const MARGIN = 30;
const FLASH_SECONDS = 0.5;
const HISTORY_SECONDS = 6;
const COLOURS = { signal: '#f5b301', jump: '#8b5cf6', destination: '#14a394' };

function drawTrack(pen: Pen, strip: Strip): void {
  const { ctx, camera, palette } = pen;
  ctx.fillStyle = `${palette.paper}90`;
  ctx.fillRect(0, strip.y, camera.width, camera.height);
  ctx.beginPath();
  ctx.roundRect(MARGIN - 18, strip.y - 15, camera.width - 2 * MARGIN + 36, 30, 10);
  ctx.fillStyle = palette.dark ? '#39426b' : '#2b3354';
  ctx.fill();
  const step =
    [0.25, 0.5, 1, 2, 5, 10, 30].find((s) => strip.x(s) - strip.x(0) >= 44) ?? strip.length;
  for (let time = 0; time <= strip.length; time += step) {
    ctx.fillStyle = `${palette.ink}22`;
    ctx.fillRect(strip.x(time), strip.y + 15, 1, camera.height - strip.y - 36);
    label(pen, `${time} s`, [strip.x(time), camera.height - 11]);
  }
}

function drawJumpArc({ ctx }: Pen, strip: Strip, jump: Marker, target: Marker): void {
  const [from, to] = [strip.x(jump.time), strip.x(target.time)];
  const foot = strip.y - 48;
  const rise = clamp(Math.abs(to - from) * 0.22, 12, foot - 44) * 1.3;
  ctx.beginPath();
  ctx.moveTo(from, foot);
  ctx.bezierCurveTo(from, foot - rise, to, foot - rise, to, foot - 4);
  ctx.strokeStyle = COLOURS.jump;
  ctx.lineWidth = 2;
  ctx.setLineDash(jump.conditional ? [5, 5] : []);
  ctx.stroke();
  ctx.setLineDash([]);
  fillShape(ctx, COLOURS.jump, [
    [to - 5, foot - 7],
    [to + 5, foot - 7],
    [to, foot + 2],
  ]);
}

/** Each kind has its own shape, so that colour is not the only sign. */
function drawMarker(pen: Pen, strip: Strip, marker: Marker, index: number): void {
  const { ctx } = pen;
  const [x, y] = [strip.x(marker.time), strip.y];
  const colour = COLOURS[marker.kind];
  if (marker.kind === 'signal') fillOval(ctx, colour, [x, y], 7);
  else if (marker.kind === 'jump')
    fillShape(ctx, '#b79bff', [
      [x, y - 9],
      [x + 8, y + 7],
      [x - 8, y + 7],
    ]);
  else {
    ctx.fillStyle = colour;
    ctx.fillRect(x - 6.5, y - 6.5, 13, 13);
  }
  const text = `${marker.tag}${marker.conditional ? '?' : ''}`;
  label(pen, text, [x, y - (index % 2 ? 38 : 25)]);
}

function drawFlashes({ ctx }: Pen, strip: Strip, { scene, frames, index }: Picture): void {
  const now = frames[index]?.time ?? 0;
  for (let at = index; at >= 0; at--) {
    const frame = frames[at];
    const age = (now - (frame?.time ?? 0)) / FLASH_SECONDS;
    if (!frame || age > 1) return;
    for (const event of frame.markers.filter(({ played }) => played)) {
      const point: Point = [strip.x(scene.markers?.[event.index]?.time ?? 0), strip.y];
      ctx.globalAlpha = 1 - age;
      glow(ctx, '#ffe14d', point, 40);
      strokeCircle(ctx, '#fff3b0', 3, point, 9 + age * 24);
      ctx.globalAlpha = 1;
    }
  }
}

function drawHistory(
  pen: Pen,
  strip: Strip,
  picture: Picture,
  run: { frames: readonly Frame[]; colour: string; size: number },
): void {
  const { ctx, camera, palette } = pen;
  const end = picture.overview ? picture.trailEnd : picture.index;
  const now = picture.frames[end]?.time ?? 0;
  const whole = picture.overview
    ? now
    : Math.min(HISTORY_SECONDS, picture.ghost?.at(-1)?.time ?? Infinity);
  const seconds = Math.max(whole, 0.5);
  const top = strip.y + 24;
  // Either way the line starts at the playhead: before a run it shows what is to come.
  const distance = (time: number) => (picture.index < 0 ? time : now - time) / seconds;
  const y = (time: number) => top + distance(time) * (camera.height - 28 - top);
  const shown = run.frames.slice(0, end + 1).filter((frame) => now - frame.time <= seconds);
  const points = shown.map((frame): Point => [strip.x(frame.timeline), y(frame.time)]);
  strokeLine(ctx, run.colour, run.size / 2.5, points);
  for (const frame of shown)
    for (const event of frame.markers.filter(({ played }) => played)) {
      const point: Point = [
        strip.x(picture.scene.markers?.[event.index]?.time ?? 0),
        y(frame.time),
      ];
      if (run.frames === picture.frames) fillOval(ctx, COLOURS.signal, point, run.size);
      strokeCircle(
        ctx,
        run.frames === picture.frames ? palette.ink : run.colour,
        1.5,
        point,
        run.size,
      );
    }
}

function drawPlayhead({ ctx }: Pen, strip: Strip, time: number, colour: string): void {
  const x = strip.x(time);
  strokeLine(ctx, colour, 3, [
    [x, strip.y - 17],
    [x, strip.y + 18],
  ]);
  fillShape(ctx, colour, [
    [x, strip.y + 12],
    [x + 8, strip.y + 24],
    [x - 8, strip.y + 24],
  ]);
}

/** A replay is known to its end, so the part of the timeline that it never uses can go. */
function shownLength({ scene, frames, ghost }: Picture): number {
  const length = scene.timelineLength ?? 0;
  if (!ghost) return length;
  const reached = [...frames, ...ghost].reduce(
    (far, frame) => Math.max(far, frame.timeline || 0),
    0,
  );
  return Math.min(length, Math.max(reached, scene.markers?.at(-1)?.time ?? 0) * 1.05);
}

export function drawTimeline(pen: Pen, picture: Picture): void {
  const { camera, palette } = pen;
  const { scene, frames, index, ghost } = picture;
  const markers = scene.markers ?? [];
  const length = Math.max(shownLength(picture), 0.1);
  const strip: Strip = {
    x: (time) => MARGIN + clamp(time / length, 0, 1) * (camera.width - 2 * MARGIN),
    y: Math.max(122, camera.height * 0.42),
    length,
  };
  drawSky(pen);
  drawTrack(pen, strip);
  for (const jump of markers.filter((marker) => marker.kind === 'jump')) {
    const target = markers.find(({ kind, tag }) => kind === 'destination' && tag === jump.tag);
    if (target) drawJumpArc(pen, strip, jump, target);
  }
  drawFlashes(pen, strip, picture);
  markers.forEach((marker, at) => {
    drawMarker(pen, strip, marker, at);
  });
  if (ghost) {
    drawHistory(pen, strip, picture, { frames: ghost, colour: palette.ghost, size: 9 });
    drawPlayhead(pen, strip, (ghost[index] ?? ghost.at(-1))?.timeline ?? 0, palette.ghost);
  }
  drawHistory(pen, strip, picture, { frames, colour: palette.trail, size: 5 });
  drawPlayhead(pen, strip, frames[index]?.timeline ?? 0, palette.trail);
}
