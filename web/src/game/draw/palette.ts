// The colours of the five themes, by day and by night.

export type Theme = 'pool' | 'meadow' | 'cave' | 'dungeon' | 'summit';

interface Scenery {
  skyTop: string;
  skyBottom: string;
  far: string;
  near: string;
  /** The top of the ground: tiles, grass, moss or snow. */
  turf: string;
  earth: string;
  wall: string;
  platform: string;
}

export interface Palette extends Scenery {
  theme: Theme;
  dark: boolean;
  font: string;
  ink: string;
  paper: string;
  trail: string;
  ghost: string;
  wrong: string;
  hit: string;
  probe: string;
  debug: string;
  /** A daylight colour as it looks in this light. */
  lit(colour: string): string;
}

const DAY: Record<Theme, Scenery> = {
  pool: scenery('#6ec3f4 #e4f6ff #b7def0 #93d0c3 #f6ead2 #d9c4a0 #c9d6e2 #f4b860'),
  meadow: scenery('#7cc8f5 #eefaf0 #b9e0cf #98d0a4 #74c458 #b98556 #b3aea6 #dda45f'),
  cave: scenery('#c9c0e4 #ebe4f5 #b9aed9 #a598cb #6fc2ae #7a6c9c #8c7fae #b99a78'),
  dungeon: scenery('#d9d2c7 #efe8dc #cbc2b4 #b7ac9c #b9b4ae #868089 #9a8f8c #bd8b58'),
  summit: scenery('#8fb4ee #ffe9df #c5cdee #a3b1de #f8fbff #7f89a8 #939cb8 #c99662'),
};

const NIGHT_SKY: Record<Theme, string> = {
  pool: '#0c1636 #27406e #223760 #1c3a52',
  meadow: '#0d1a33 #27475c #1f3c50 #1a3c40',
  cave: '#120e22 #271e44 #211a3b #2f2552',
  dungeon: '#16141c #2a2530 #322b38 #100e15',
  summit: '#0e1335 #413a6e #322f62 #262855',
};

const MARKS = {
  day: { ink: '#1c2540', paper: '#ffffff', trail: '#e0480f', ghost: '#0b7f6c', wrong: '#d11a3a' },
  night: { ink: '#eef2ff', paper: '#10152a', trail: '#ffa45c', ghost: '#5fe3c6', wrong: '#ff6b81' },
};

function scenery(colours: string): Scenery {
  const at = (index: number) => colours.split(' ')[index] ?? '#888888';
  return {
    skyTop: at(0),
    skyBottom: at(1),
    far: at(2),
    near: at(3),
    turf: at(4),
    earth: at(5),
    wall: at(6),
    platform: at(7),
  };
}

/** Both colours are #rrggbb, and so is the result. */
export function mix(from: string, to: string, part: number): string {
  const channels = [1, 3, 5].map((at) => {
    const read = (colour: string) => parseInt(colour.slice(at, at + 2), 16);
    const value = Math.round(read(from) + (read(to) - read(from)) * part);
    return value.toString(16).padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

export const darker = (colour: string, part: number): string => mix(colour, '#1a1b3a', part);
export const lighter = (colour: string, part: number): string => mix(colour, '#ffffff', part);

/** For a theme, in the colour scheme and the font that the page gives `element`. */
export function createPalette(name: string, element: Element): Palette {
  const { color, fontFamily } = getComputedStyle(element);
  const dark = isLight(color);
  const theme = Object.hasOwn(DAY, name) ? (name as Theme) : 'meadow';
  const day = DAY[theme];
  const { skyTop, skyBottom, far, near } = dark ? scenery(NIGHT_SKY[theme]) : day;
  const lit = (colour: string) => (dark ? mix(colour, '#1b2450', 0.36) : colour);
  return {
    ...day,
    ...MARKS[dark ? 'night' : 'day'],
    skyTop,
    skyBottom,
    far,
    near,
    theme,
    dark,
    font: fontFamily,
    lit,
    hit: dark ? '#6dff8f' : '#0a8a34',
    probe: dark ? '#ffe066' : '#8a5a00',
    debug: dark ? '#ff8cf0' : '#b5179e',
  };
}

/** `colour` is rgb(r, g, b). */
function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  return red + green + blue > 384;
}
