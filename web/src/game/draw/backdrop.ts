// The far scenery of each theme. It slides more slowly than the level, which makes it look far.
import { clamp } from '../vector';
import { lighter, mix } from './palette';
import { type Pen, type Point, fillOval, fillShape, glow, noise } from './picture';

/** Calls `draw` for each repeat, `gap` pixels apart, of a layer that slides by `slide` px a metre. */
function repeat(pen: Pen, gap: number, slide: number, draw: (x: number, n: number) => void): void {
  const offset = (pen.camera.x % 1e5) * slide;
  const first = Math.floor(offset / gap) - 2;
  for (let n = first; n <= first + pen.camera.width / gap + 4; n++) draw(n * gap - offset, n);
}

function horizon({ camera }: Pen, part: number, slide: number): number {
  return camera.height * part + clamp(camera.y, -10, 30) * slide;
}

function drawHeavens(pen: Pen): void {
  const { ctx, camera, palette } = pen;
  if (palette.dark)
    repeat(pen, 17, 0.3, (x, n) => {
      fillOval(ctx, '#ffffffb0', [x, noise(n) * camera.height * 0.7], 0.4 + noise(n + 0.5) * 0.8);
    });
  const sun: Point = [camera.width * 0.84, camera.height * 0.24];
  glow(ctx, palette.dark ? '#5f74b8' : '#fff6cf', sun, 64);
  fillOval(ctx, palette.dark ? '#f2f0dc' : '#fffbe6', sun, 19);
  if (palette.dark) fillOval(ctx, '#d9d6bd', [sun[0] - 5, sun[1] + 4], 5);
  repeat(pen, 230, 2, (x, n) => {
    const y = horizon(pen, 0.14 + noise(n) * 0.3, 1);
    const size = 13 + noise(n + 0.3) * 10;
    ctx.beginPath();
    ctx.roundRect(x - size * 2.2, y, size * 4.6, size, size);
    ctx.arc(x - size * 0.6, y, size * 0.8, 0, 2 * Math.PI);
    ctx.arc(x + size * 0.7, y + size * 0.2, size * 0.65, 0, 2 * Math.PI);
    ctx.fillStyle = palette.dark ? '#8fa3d81c' : '#ffffffc8';
    ctx.fill();
  });
}

function drawHills(pen: Pen, colour: string, base: number, slide: number): void {
  const { ctx, camera } = pen;
  const points: Point[] = [[0, camera.height]];
  for (let x = 0; x <= camera.width + 8; x += 8) {
    const along = x + camera.x * slide + slide * 90;
    points.push([x, base - Math.sin(along / 95) * 16 - Math.sin(along / 41 + 1) * 6]);
  }
  fillShape(ctx, colour, [...points, [camera.width + 8, camera.height]]);
}

/** Peaks stand on `base`; a negative height hangs them from it. */
function drawPeaks(pen: Pen, colour: string, base: number, size: Point, cap?: string): void {
  const [width, height] = size;
  repeat(pen, width * 1.1, Math.abs(height) / 25, (x, n) => {
    const tall = height * (0.55 + noise(n + width) * 0.45);
    const peak = (part: number): Point[] => [
      [x - width * part, base - tall * (1 - part)],
      [x, base - tall],
      [x + width * part, base - tall * (1 - part)],
    ];
    fillShape(pen.ctx, colour, peak(1));
    if (cap) fillShape(pen.ctx, cap, [...peak(0.25), [x + width * 0.06, base - tall * 0.68]]);
  });
}

function drawOutdoors(pen: Pen): void {
  drawHeavens(pen);
  drawHills(pen, pen.palette.far, horizon(pen, 0.58, 2), 4);
  drawHills(pen, pen.palette.near, horizon(pen, 0.68, 3), 9);
}

function drawMountains(pen: Pen): void {
  const { ctx, camera, palette } = pen;
  drawHeavens(pen);
  const base = horizon(pen, 0.75, 2);
  drawPeaks(pen, palette.far, base, [150, 170], lighter(palette.far, palette.dark ? 0.3 : 0.8));
  drawPeaks(pen, palette.near, base, [100, 80]);
  ctx.fillRect(0, base - 1, camera.width, camera.height);
}

function drawCave(pen: Pen): void {
  const { ctx, camera, palette } = pen;
  drawPeaks(pen, palette.far, 0, [44, -150]);
  drawPeaks(pen, palette.far, camera.height, [60, 230]);
  drawPeaks(pen, palette.near, 0, [26, -70]);
  repeat(pen, 95, 7, (x, n) => {
    const y = camera.height * (0.25 + noise(n) * 0.4);
    const colour = n % 2 ? '#7fe9e0' : '#f3a9f0';
    glow(ctx, palette.dark ? mix(colour, palette.skyTop, 0.5) : '#ffffff', [x, y], 17);
    fillShape(ctx, colour, [
      [x, y - 7],
      [x + 3.5, y],
      [x, y + 7],
      [x - 3.5, y],
    ]);
  });
}

function drawDungeon(pen: Pen): void {
  const { ctx, camera, palette } = pen;
  ctx.fillStyle = palette.far;
  repeat(pen, 44, 10, (x, n) => {
    for (let row = 0; row * 22 < camera.height; row++)
      if (noise(n * 31 + row) > 0.6) ctx.fillRect(x + (row % 2) * 22, row * 22, 41, 19);
  });
  repeat(pen, 220, 10, (x) => {
    const top = horizon(pen, 0.26, 1);
    ctx.beginPath();
    ctx.roundRect(x - 36, top, 72, camera.height, [36, 36, 0, 0]);
    ctx.fillStyle = palette.near;
    ctx.fill();
    glow(ctx, palette.dark ? '#b8641e' : '#ffe2a0', [x + 110, top + 20], 52);
    ctx.fillStyle = '#6b4a32';
    ctx.fillRect(x + 108, top + 24, 4, 18);
    fillOval(ctx, '#ff9a2e', [x + 110, top + 18], 5, 9);
    fillOval(ctx, '#ffe38a', [x + 110, top + 21], 2.5, 5);
  });
}

const SCENERY = {
  pool: drawOutdoors,
  meadow: drawOutdoors,
  summit: drawMountains,
  cave: drawCave,
  dungeon: drawDungeon,
};

export function drawSky({ ctx, camera, palette }: Pen): void {
  const sky = ctx.createLinearGradient(0, 0, 0, camera.height * 0.8);
  sky.addColorStop(0, palette.skyTop);
  sky.addColorStop(1, palette.skyBottom);
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, camera.width, camera.height);
}

export function drawBackdrop(pen: Pen): void {
  drawSky(pen);
  SCENERY[pen.palette.theme](pen);
}
