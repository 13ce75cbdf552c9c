import type { Hex } from '../../screenplay/screenplay.ts';

export const INK = '#1d1830';
export const WHITE = '#fbf8f3';
/** Apart from `WHITE`, so that tinting a white coat leaves the eyes alone. */
export const EYE_WHITE = '#ffffff';
export const CREAM = '#ffe9c4';
export const PINK = '#ff9aa8';
export const GOLD = '#ffc53d';
export const STEEL = '#c3cede';
export const LEATHER = '#7a4a2b';
export const CHARCOAL = '#363548';
export const RED = '#e63946';

export const SKIN = {
  fair: '#ffd9bd',
  light: '#f7c39c',
  tan: '#dfa070',
  brown: '#b97a4e',
  deep: '#96603e',
} as const;

/** `share` of the way from one colour to another. */
export function blend(from: Hex, to: Hex, share: number): Hex {
  const channels = [1, 3, 5].map((start) => {
    const [a, b] = [from, to].map((hex) => parseInt(hex.slice(start, start + 2), 16)) as [number, number];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}
