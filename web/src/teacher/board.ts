// The live board. It asks again every few seconds, which works through any proxy and any server.
import { ApiError } from '../api';
import { el, fill, type Child } from '../dom';
import { readStored, writeStored } from '../storage';
import { button, errorNotice, liveRegion, notice } from '../ui/controls';
import { card, explanation } from '../ui/forms';
import type { Board, BoardLearner } from './api';
import { openAttempts } from './attempts';
import { Grid, legend } from './board-grid';
import { mistakeList, stuckList } from './board-lists';
import type { BoardView } from './board-view';
import { lessonTitle, pause, type Desk, type Section } from './desk';
import { scrolling } from './table';
import { t } from './text';
import './board.css';

const POLL_MS = 3000;

class LiveBoard {
  readonly element: HTMLElement;
  private readonly notices = liveRegion();
  private readonly summary = el('p', { class: 'soft' });
  private readonly mistakes = el('div');
  private readonly stuck = el('div');
  private readonly grid = new Grid();
  private readonly empty = explanation('');
  private readonly toggle = button(t('projector'), () => this.project(!this.projecting));
  /** A place in the register would give a name away, so stand-ins are in an order of their own. */
  private readonly lots = new Map<number, number>();
  private projecting = false;
  private board?: Board;
  private drawn = '';

  constructor(private readonly desk: Desk) {
    const table = scrolling(t('gridTitle'), this.grid.element);
    this.element = el(
      'div',
      { class: 'stack board' },
      el('div', { class: 'row board-bar' }, this.summary, this.toggle),
      this.notices,
      el(
        'div',
        { class: 'board-lists' },
        card(t('mistakesTitle'), this.mistakes),
        card(t('stuckTitle'), this.stuck),
      ),
      card(t('gridTitle'), this.empty, table, legend()),
    );
    this.project(readStored('projector') !== null);
    void this.poll();
  }

  private project(on: boolean): void {
    this.projecting = on;
    writeStored('projector', on ? 'on' : null);
    this.toggle.setAttribute('aria-pressed', String(on));
    this.element.classList.toggle('projecting', on);
    this.draw();
  }

  private async poll(): Promise<void> {
    const { routes, signal } = this.desk;
    for (; !signal.aborted; await pause(POLL_MS)) {
      if (document.hidden && this.board) continue;
      try {
        this.board = await routes.board(signal);
        fill(this.notices);
        this.draw();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        // Loading anew takes the names off the screen, and asks for the password.
        if (error.status === 401) return location.reload();
        if (this.notices.hasChildNodes()) continue;
        fill(
          this.notices,
          error.kind === 'refused' ? errorNotice(error) : notice('warn', t('stale')),
        );
      }
    }
  }

  private standIns(learners: BoardLearner[]): BoardLearner[] {
    for (const { id } of learners) if (!this.lots.has(id)) this.lots.set(id, Math.random());
    const lot = ({ id }: BoardLearner) => this.lots.get(id) ?? 0;
    return [...learners]
      .sort((a, b) => lot(a) - lot(b))
      .map((learner, index) => ({ ...learner, number: null, name: standInName(index) }));
  }

  private viewOf(board: Board): BoardView {
    const shown = this.projecting ? this.standIns(board.learners) : board.learners;
    const learners = new Map(shown.map((learner) => [learner.id, learner]));
    return {
      board,
      learners,
      title: (lesson) => lessonTitle(this.desk, lesson),
      open: (id, lesson) =>
        openAttempts(this.desk, { id, name: learners.get(id)?.name ?? '' }, lesson),
    };
  }

  private draw(): void {
    const { board } = this;
    if (!board) return;
    const state = JSON.stringify([
      { ...board, time: Math.floor(board.time / 30) },
      this.projecting,
    ]);
    if (state === this.drawn) return;
    this.drawn = state;
    const focused = this.element.querySelector<HTMLElement>(':focus')?.dataset.key;
    const view = this.viewOf(board);
    fill(this.summary, t('summary', { count: board.learners.length, stuck: board.stuck.length }));
    fill(this.mistakes, mistakeList(view));
    fill(this.stuck, stuckList(view));
    fill(this.empty, emptiness(board));
    this.empty.hidden = !emptiness(board);
    this.grid.draw(view);
    if (focused)
      this.element
        .querySelector<HTMLElement>(`[data-key="${focused}"]`)
        ?.focus({ preventScroll: true });
  }
}

/** Letters, as in a spreadsheet's columns: a number would be taken for someone's roll number. */
function letters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

const standInName = (index: number) => t('standIn', { letters: letters(index) });

function emptiness({ learners, lessons }: Board): Child {
  if (learners.length === 0) return t('noLearners');
  return lessons.length === 0 && t('noLessons');
}

export const boardSection: Section = (desk) => [new LiveBoard(desk).element];
