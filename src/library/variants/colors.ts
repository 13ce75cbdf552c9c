import type { Hex } from '../../screenplay/screenplay.ts';
import { hueOf } from '../../screenplay/terms.ts';
import { TINTS } from '../vocabulary/looks.ts';

export const RAINBOW: readonly Hex[] = [
  TINTS.red,
  TINTS.orange,
  TINTS.yellow,
  TINTS.green,
  TINTS.blue,
  TINTS.purple,
];

const SHADES = {
  light: (channel: number) => channel + (255 - channel) * 0.55,
  dark: (channel: number) => channel * 0.5,
};

/** A colour as six hex digits. */
export function hexOf(color: string): Hex {
  if (color === 'multicoloured') return RAINBOW[0]!;
  if (color.startsWith('#')) return (color.length === 4 ? color.replace(/\w/g, '$&$&') : color) as Hex;
  const tint = TINTS[hueOf(color) as keyof typeof TINTS];
  const shade = SHADES[color.split(' ')[0] as keyof typeof SHADES] as typeof SHADES.dark | undefined;
  if (!shade) return tint;
  return tint.replace(/\w\w/g, (digits) =>
    Math.round(shade(parseInt(digits, 16)))
      .toString(16)
      .padStart(2, '0'),
  ) as Hex;
}
