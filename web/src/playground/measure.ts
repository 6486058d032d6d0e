// Finding the last whole jump in a run. It goes by height alone, so it suits every family.
import type { Frame } from '../game/frames';

export interface Jump {
  /** Metres above the floor. */
  apex: number;
  airtime: number;
  distance: number;
}

/** Above the rounding of a trace, and below the first frame of any real jump. */
const CLEARANCE = 0.0003;

export function lastJump(frames: readonly Frame[], floor: number): Jump | null {
  let jump: Jump | null = null;
  let takeOff = { time: 0, x: frames[0]?.position[0] ?? 0 };
  let apex = 0;
  for (const { time, position } of frames) {
    const [x, y] = position;
    if (y - floor > CLEARANCE) {
      apex = Math.max(apex, y - floor);
      continue;
    }
    if (apex > 0) jump = { apex, airtime: time - takeOff.time, distance: Math.abs(x - takeOff.x) };
    [takeOff, apex] = [{ time, x }, 0];
  }
  return jump;
}
