// The table of apex and airtime, for the jump on screen and for each pinned trail.
import { el, fill, svgIcon } from '../dom';
import type { PinnedTrail } from '../game/draw/picture';
import type { Frame } from '../game/frames';
import { formatNumber, setText } from '../game/widgets';
import { type Jump, lastJump } from './measure';
import { t } from './strings';

/** Each shows against both the day and the night sky. */
const COLOURS = ['#9a4df0', '#1479e6', '#db2777', '#0d9488', '#a16207'];

export interface ComparisonOptions {
  /** What to call the trail on screen, and the values behind it. */
  describe(): { name: string; values: string };
  onPins(pins: readonly PinnedTrail[]): void;
}

interface Pin extends PinnedTrail {
  row: HTMLElement;
}

const figures = (jump: Jump | null): string[] =>
  jump
    ? [
        `${formatNumber(jump.apex, 3)} m`,
        `${formatNumber(jump.airtime, 3)} s`,
        `${formatNumber(jump.distance)} m`,
      ]
    : ['–', '–', '–'];

function rowTitle(colour: string, name: string, values?: string): HTMLElement {
  const title = el('th', { scope: 'row' }, name, values && el('small', { class: 'soft' }, values));
  title.style.setProperty('--swatch', colour);
  return title;
}

export class Comparison {
  readonly element: HTMLElement;
  private readonly cells = figures(null).map((text) => el('td', {}, text));
  private readonly pinButton = el(
    'button',
    { type: 'button', class: 'button', title: t('pinHelp'), onclick: () => this.pin() },
    t('pin'),
  );
  private readonly pinned = el('tbody');
  private pins: Pin[] = [];
  private frames: readonly Frame[] = [];
  private jump: Jump | null = null;

  constructor(private readonly options: ComparisonOptions) {
    const heads = [t('trail'), t('apex'), t('airtime'), t('distance')];
    const head = el('tr', {}, ...heads.map((text) => el('th', { scope: 'col' }, text)), el('td'));
    const title = rowTitle('var(--trail)', t('now'));
    const now = el(
      'tr',
      { class: 'playground-now' },
      title,
      ...this.cells,
      el('td', {}, this.pinButton),
    );
    const table = el('table', {}, el('thead', {}, head), el('tbody', {}, now), this.pinned);
    this.element = el('div', { class: 'game-part playground-comparison' }, table);
  }

  show(frames: readonly Frame[], floor: number): void {
    this.frames = frames;
    this.jump = lastJump(frames, floor);
    const texts = figures(this.jump);
    this.cells.forEach((cell, i) => setText(cell, texts[i] ?? ''));
    this.pinButton.disabled = this.pins.length === COLOURS.length;
  }

  private pin(): void {
    const colour = COLOURS.find((free) => this.pins.every((pin) => pin.colour !== free));
    if (!colour) return;
    const { name, values } = this.options.describe();
    const onclick = () => {
      this.setPins(this.pins.filter((pin) => pin.colour !== colour));
      this.pinButton.disabled = false;
      this.pinButton.focus();
    };
    const props = {
      type: 'button',
      class: 'button quiet',
      'aria-label': t('unpin', { name }),
      onclick,
    };
    const row = el(
      'tr',
      {},
      rowTitle(colour, name, values),
      ...figures(this.jump).map((text) => el('td', {}, text)),
      el('td', {}, el('button', props, svgIcon('M6 6l12 12M18 6L6 18'))),
    );
    this.setPins([...this.pins, { colour, frames: this.frames, row }]);
  }

  private setPins(pins: Pin[]): void {
    this.pins = pins;
    fill(this.pinned, ...pins.map(({ row }) => row));
    this.options.onPins(pins);
  }
}
