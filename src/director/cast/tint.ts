import { hexOf } from '../../library/variants/colors.ts';
import { MIXED_TINTS } from '../../library/vocabulary/looks.ts';
import type { Hex } from '../../screenplay/screenplay.ts';
import { isPlainPerson, type Actor } from './scene.ts';

export function tintOf(actor: Actor, index: number): Hex | undefined {
  const { color, count } = actor;
  if (color && color !== 'multicoloured') return hexOf(color);
  // Plain people wear no uniform, so several of them should not dress alike.
  return color || (count > 1 && isPlainPerson(actor)) ? MIXED_TINTS[index % MIXED_TINTS.length] : undefined;
}
