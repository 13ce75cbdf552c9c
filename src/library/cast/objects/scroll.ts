import type { Thing } from '../../model.ts';
import { ball, box, cylinder, group, mirrored, parts } from '../../modelling/index.ts';
import { rollingShut } from '../../plans/props/mechanisms.ts';
import { BROWN, COCOA, CREAM, GOLD, RED } from '../../plans/props/palette.ts';
import { rigged, shownIn } from '../../plans/props/poses.ts';
import { disc, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['parchment'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'library',
  bestYaw: 8,
  flat: true,
  coat: [CREAM],
  posedBy: { shut: 'roll_up fold fold_up', open: 'spread spread_out lay_out roll_out unfurl' },
  parts: parts(
    group(
      { bone: 'sheet' },
      tile(CREAM, [0, 1, 0], [2.2, 1.45, 0.03]),
      row(4, 0.24, (y, line) =>
        tile(COCOA, [line ? 0 : -0.3, 1.08 + y, 0.02], [line ? 1.5 : 0.9, 0.07, 0.02], { name: 'writing' }),
      ),
      disc(RED, [0.6, 0.58, 0.03], 0.17, 0.04, { name: 'seal' }),
    ),
    mirrored(
      group(
        { bone: 'rollL', name: 'roller' },
        cylinder(CREAM, [1.15, 1, 0.05], 0.2, 1.5),
        cylinder(BROWN, [1.15, 1, 0.05], 0.07, 1.8),
        [0.11, 1.89].map((y) => ball(GOLD, [1.15, y, 0.05], 0.11)),
      ),
    ),
    box(RED, [0, 1, 0.05], [0.86, 0.2, 0.46], { round: 0.1, bone: 'ribbon' }),
  ),
  ...rigged(rollingShut([0, 1, 0], 0.48), shownIn('shut', 'ribbon', [0, 1, 0])),
  sockets: { grip: { at: [0, 0.7, -0.15] } },
} satisfies Thing;
