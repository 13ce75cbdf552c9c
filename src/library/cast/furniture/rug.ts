import type { Thing } from '../../model.ts';
import { cylinder, group, mirrored, parts } from '../../modelling/index.ts';
import { CREAM, CRIMSON, GOLD, RED, TEAL } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { ACROSS, flat, row, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['carpet', 'mat', 'magic carpet', 'flying carpet'],
  category: 'furniture',
  plan: 'prop',
  metres: 2,
  habitat: 'room',
  affords: [],
  bestYaw: 12,
  riderAction: 'sit',
  coat: [CRIMSON, RED],
  posedBy: { shut: 'roll_up fold fold_up', open: 'spread spread_out lay_out roll_out unfurl' },
  parts: parts(
    group(
      { bone: 'sheet', name: 'rug' },
      tile(CRIMSON, [0, 0.03, 0], [3, 0.06, 2]),
      tile(GOLD, [0, 0.035, 0], [2.7, 0.07, 1.7], { name: 'border' }),
      tile(RED, [0, 0.04, 0], [2.5, 0.08, 1.5]),
      flat(CREAM, [0, 0.08, 0], points(-1, 0, 0, -0.6, 1, 0, 0, 0.6), 0.02, { name: 'pattern' }),
      flat(TEAL, [0, 0.09, 0], points(-0.55, 0, 0, -0.33, 0.55, 0, 0, 0.33), 0.02, { name: 'pattern' }),
      mirrored(row(9, 0.23, (z) => tile(CREAM, [1.6, 0.025, z], [0.22, 0.05, 0.1], { name: 'fringe' }))),
    ),
    // A quarter of its size, so that the rug measures flat.
    group(
      { at: [0, 0.09, 0], turn: ACROSS, scale: 0.25, bone: 'roll' },
      cylinder(CRIMSON, [0, 0, 0], 0.36, 2.8, { sides: 14 }),
      cylinder(CREAM, [0, 0, 0], 0.25, 2.95, { sides: 14 }),
      cylinder(RED, [0, 0, 0], 0.14, 3.1, { sides: 14 }),
      row(2, 2, (y) => cylinder(GOLD, [0, y, 0], 0.38, 0.24, { sides: 14 })),
      cylinder(TEAL, [0, 0, 0], 0.38, 0.5, { sides: 14 }),
    ),
  ),
  ...rigged(hiddenIn('shut', 'sheet', [0, 0, 0]), shownIn('shut', 'roll', [0, 0, 0], { scale: 4 })),
  sockets: {
    grip: { at: [0, 0.1, 0] },
    top: { at: [0, 0.1, 0], width: 2.2 },
    seat: { at: [0, 0.1, 0], width: 1.4 },
  },
} satisfies Thing;
