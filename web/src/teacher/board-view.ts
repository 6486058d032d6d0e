import { el, type Child } from '../dom';
import type { Board, BoardLearner } from './api';

/** What the parts of the board draw from. */
export interface BoardView {
  board: Board;
  /** In the order shown. On a projector their names are stand-ins, and they have no numbers. */
  learners: Map<number, BoardLearner>;
  title(lesson: string): string;
  open(learner: number, lesson: string): void;
}

/** Opens a learner's attempts. `part` tells it from the others, for keeping the focus in a redraw. */
export function opener(
  view: BoardView,
  target: { part: string; learner: number; lesson: string },
  ...content: Child[]
): HTMLButtonElement {
  const { part, learner, lesson } = target;
  const props = { type: 'button', class: part, 'data-key': `${part}-${learner}-${lesson}` };
  return el('button', { ...props, onclick: () => view.open(learner, lesson) }, ...content);
}
