import type { Hex } from '../screenplay/screenplay.ts';

/** Each from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

export const hexOf = (color: Rgb): Hex =>
  `#${color.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
