// What the player has done, which is all that the server needs to run a Play again.
import type { DemoStep, Key, PlayEvent, Value } from '../api/types';

export class Recording {
  events: PlayEvent[] = [];
  private readonly lastChange = new Map<Key, { frame: number; down: boolean }>();

  constructor(
    public fps: number,
    public values: Record<string, Value>,
  ) {}

  /**
   * Returns the frame that the change acts in, or null if the key was like that already.
   * A key changes at most once a frame, so a tap is seen however short it is.
   */
  setKey(earliest: number, key: Key, down: boolean): number | null {
    const last = this.lastChange.get(key) ?? { frame: -1, down: false };
    if (last.down === down) return null;
    const frame = Math.max(earliest, last.frame + 1);
    this.lastChange.set(key, { frame, down });
    this.add({ frame, key, down });
    return frame;
  }

  /** A dragged slider makes many edits in one frame, of which only the last matters. */
  setValue(frame: number, variable: string, value: Value): void {
    this.events = this.events.filter((event) => event.frame !== frame || !sets(event, variable));
    this.add({ frame, variable, value });
  }

  setFps(frame: number, fps: number): void {
    this.add({ frame, fps });
  }

  forgetValue(variable: string): void {
    this.values = without(this.values, variable);
    this.events = this.events.filter((event) => !sets(event, variable));
  }

  addDemo(steps: readonly DemoStep[]): void {
    for (const { time, key, down } of steps) this.setKey(Math.round(time * this.fps), key, down);
  }

  /** Moves every key change to the frame that has the same time at another rate. */
  retimed(fps: number): Recording {
    const copy = new Recording(fps, this.values);
    for (const event of this.events)
      if ('key' in event)
        copy.setKey(Math.round((event.frame * fps) / this.fps), event.key, event.down);
    return copy;
  }

  private add(event: PlayEvent): void {
    this.events = [...this.events, event].sort((a, b) => a.frame - b.frame);
  }
}

const sets = (event: PlayEvent, variable: string): boolean =>
  'variable' in event && event.variable === variable;

export function without<T>(record: Record<string, T>, name: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => key !== name));
}
