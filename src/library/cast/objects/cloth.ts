import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { placementOf } from '../../modelling/placement.ts';
import { GOLD, RED } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

/** A point on a square of cloth that lies in soft folds. */
const folded = (x: number, z: number): Vec3 => [
  x + Math.sin(z * 3) * 0.06,
  0.1 +
    0.42 * Math.exp(-2 * (x * x + z * z)) +
    Math.sin(Math.atan2(z, x) * 6) * 0.07 * Math.min(1, Math.hypot(x, z) * 2),
  z,
];
const STEPS = Array.from({ length: 17 }, (_, step) => step / 8 - 1);
const rows = STEPS.map((z) => STEPS.map((x) => folded(x, -z)));
const placement = placementOf({});

export default {
  synonyms: ['fabric', 'tablecloth'],
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'room',
  affords: ['covers', 'flutters'],
  coat: [RED],
  parts: parts(
    [rows, rows.toReversed()].map((side): Part => ({
      shape: { kind: 'sheet', rows: side },
      paint: RED,
      placement,
      gloss: 0.5,
    })),
    [-1, 1].map((edge) => [
      wire(
        GOLD,
        0.035,
        STEPS.map((x) => folded(x, edge)),
        { name: 'hem' },
      ),
      wire(
        GOLD,
        0.035,
        STEPS.map((z) => folded(edge, z)),
        { name: 'hem' },
      ),
    ]),
  ),
  sockets: { grip: { at: [0, 0.5, 0] }, top: { at: [0, 0.45, 0], width: 1.4 } },
} satisfies Thing;
