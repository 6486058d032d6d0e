// The canvas and the chips laid over it, which Play and the replay share.
import { el } from '../dom';
import { Camera } from './draw/camera';
import { drawMap } from './draw/map';
import { type Palette, createPalette } from './draw/palette';
import type { Picture } from './draw/picture';
import { drawSide } from './draw/side';
import { drawTimeline } from './draw/timeline';

import { t } from './strings';
import { formatNumber, setText } from './widgets';

export interface StageOptions {
  hasGround: boolean;
  hasLamp: boolean;
  /** The size or the colour scheme changed, so the picture needs drawing again. */
  onStale(): void;
}

const VIEWS = { side: drawSide, map: drawMap, timeline: drawTimeline };

export class Stage {
  readonly canvas = el('canvas', { class: 'game-canvas' });
  readonly element: HTMLElement;
  private readonly clock = el('span', { class: 'game-chip game-clock' }, t('ready'));
  private readonly ground = el('span', { class: 'game-chip game-ground', hidden: true });
  private readonly lamp = el('span', { class: 'game-chip game-lamp', hidden: true });
  private readonly camera = new Camera();
  private readonly observer: ResizeObserver;
  private readonly scheme = matchMedia('(prefers-color-scheme: dark)');
  private readonly calm = matchMedia('(prefers-reduced-motion: reduce)');
  private palette: Palette | null = null;

  constructor(private readonly options: StageOptions) {
    const chips = el('div', { class: 'game-chips' }, this.clock, this.ground, this.lamp);
    this.element = el('div', { class: 'game-stage' }, this.canvas, chips);
    this.observer = new ResizeObserver(() => {
      [this.camera.width, this.camera.height] = [this.canvas.clientWidth, this.canvas.clientHeight];
      this.refresh();
    });
    this.observer.observe(this.canvas);
    this.scheme.addEventListener('change', this.refresh);
  }

  /** Returns whether the camera is still moving. */
  draw(picture: Picture, seconds: number): boolean {
    const { canvas, camera } = this;
    const ctx = canvas.getContext('2d');
    this.showChips(picture);
    if (!ctx || camera.width < 2 || camera.height < 2) return false;
    const width = Math.round(camera.width * devicePixelRatio);
    const height = Math.round(camera.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const moving = camera.follow(picture, this.calm.matches ? Infinity : seconds);
    this.palette ??= createPalette(picture.view.theme, canvas);
    ctx.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
    ctx.lineCap = ctx.lineJoin = 'round';
    const draw = VIEWS[picture.view.kind] ?? drawSide;
    draw({ ctx, camera, palette: this.palette }, picture, this.options.hasLamp);
    return moving;
  }

  dispose(): void {
    this.observer.disconnect();
    this.scheme.removeEventListener('change', this.refresh);
  }

  private readonly refresh = (): void => {
    this.palette = null;
    this.options.onStale();
  };

  private showChips({ frames, index, view }: Picture): void {
    const frame = frames[index];
    const time = formatNumber(frame?.time ?? 0);
    setText(this.clock, frame ? t('clock', { time, frame: index }) : t('ready'));
    this.ground.hidden = !frame || !this.options.hasGround || view.kind !== 'side';
    this.lamp.hidden = !frame || !this.options.hasLamp;
    if (!frame) return;
    setText(this.ground, t(frame.grounded ? 'grounded' : 'airborne'));
    setText(this.lamp, t(frame.lamp ? 'lampOn' : 'lampOff'));
    this.ground.classList.toggle('on', frame.grounded);
    this.lamp.classList.toggle('on', frame.lamp);
  }
}
