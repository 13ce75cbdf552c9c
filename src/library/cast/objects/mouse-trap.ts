import type { Thing } from '../../model.ts';
import { box, group, parts, slab } from '../../modelling/index.ts';
import { ORANGE, RED, SAND, SLATE, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { disc, struts } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['mousetrap', 'trap'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'kitchen',
  bestYaw: 10,
  coat: [SAND],
  posedBy: { shut: 'snap snap_shut spring trigger' },
  parts: parts(
    box(SAND, [0, 0.1, 0], [2.2, 0.2, 1.1]),
    disc(SLATE, [0, 0.3, 0], 0.12, 0.8, { name: 'spring' }),
    struts(
      RED,
      0.055,
      [
        [0, 0.3, 0.45],
        [-0.55, 1.1, 0.45],
        [-0.55, 1.1, -0.45],
        [0, 0.3, -0.45],
      ],
      { bone: 'bar' },
    ),
    group(
      { name: 'cheese' },
      slab(YELLOW, [0.6, 0.2, 0], points(-0.3, 0, 0.32, 0, 0.32, 0.5, -0.3, 0.16), 0.5),
      disc(ORANGE, [0.75, 0.42, 0], 0.08, 0.52),
      disc(ORANGE, [0.5, 0.3, 0], 0.05, 0.52),
    ),
  ),
  ...posedIn('shut', 'bar', [0, 0.3, 0], { roll: -124 }),
  sockets: { grip: { at: [-0.8, 0.1, 0] }, top: { at: [0.3, 0.2, 0], width: 1.2 } },
} satisfies Thing;
