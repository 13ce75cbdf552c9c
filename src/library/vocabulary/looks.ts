import type { Hex } from '../../screenplay/screenplay.ts';
import type { Vocabulary } from './senses.ts';

export const TINTS = {
  red: '#e5322d',
  orange: '#ff8419',
  yellow: '#ffd62b',
  green: '#35b84a',
  cyan: '#2fe0ee',
  blue: '#2b6cf0',
  purple: '#8b42e0',
  pink: '#ff80bd',
  magenta: '#f032d0',
  brown: '#8a5630',
  beige: '#e3cda4',
  black: '#24242c',
  grey: '#8f949e',
  white: '#f6f6f4',
  gold: '#ffc233',
  silver: '#c9d0db',
} as const satisfies Record<string, Hex>;

/** Dealt out in turn to things that are many-coloured. */
export const MIXED_TINTS: readonly Hex[] = [
  TINTS.cyan,
  TINTS.magenta,
  TINTS.yellow,
  TINTS.green,
  TINTS.orange,
  TINTS.purple,
];

export type Color = keyof typeof TINTS | 'multicoloured';

/** Times a thing's usual size on stage. */
export const SIZES = { tiny: 0.55, small: 0.72, big: 1.25, giant: 1.7 } as const;

export type Size = keyof typeof SIZES;

export const LOOKS: Vocabulary = {
  color: {
    ...Object.fromEntries(Object.keys(TINTS).map((color) => [color, color])),
    grey: 'grey gray',
    gold: 'gold golden',
    multicoloured: 'colorful colourful rainbow',
  },
  size: {
    tiny: 'tiny mini',
    small: 'small little baby toy',
    big: 'big large tall',
    giant: 'giant huge',
  },
  finish: {
    gold: 'gold golden',
    metal: 'metal silver',
    glass: 'glass crystal ice',
    neon: 'neon glowing',
    wood: 'wood wooden',
    stone: 'stone statue statue_of statues_of',
  },
};
