import { Vector3, Vector4 } from 'three';
import type { Hex } from '../../screenplay/screenplay.ts';
import { endsOf } from '../geometry/bake.ts';
import { displayColor, smoothstep } from '../maths.ts';
import type { Company } from './company.ts';

/** The share of a figure in one colour at which the set starts to give way, and at which it does so fully. */
const PLAIN = [0.35, 0.9] as const;

/**
 * The colour that covers most of a shot's first figure, then how far the set should move away from it: a figure of
 * many colours stands out by itself.
 */
export function leadColorOf({ cast: [lead] }: Company): Vector4 {
  if (!lead) return new Vector4(0, 0, 0, 0);
  const { troupe, mark } = lead;
  const coat = troupe.model.coat ?? endsOf(troupe.model.parts[0]!.paint);
  const areas = new Map<Hex, number>();
  const size = new Vector3();
  for (const { part, box } of troupe.baked.pieces) {
    const [, paint] = endsOf(part.paint);
    const shown = (coat.includes(paint) ? mark.tint : undefined) ?? paint;
    const { x, y, z } = box.getSize(size);
    areas.set(shown, (areas.get(shown) ?? 0) + (x + z) * y);
  }
  const [[widest, area]] = [...areas].sort((a, b) => b[1] - a[1]) as [[Hex, number]];
  const whole = [...areas.values()].reduce((sum, each) => sum + each);
  return new Vector4(...displayColor(widest), smoothstep(...PLAIN, area / whole));
}
