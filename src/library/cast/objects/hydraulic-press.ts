import type { Thing } from '../../model.ts';
import { box, cylinder, group, mirrored, parts } from '../../modelling/index.ts';
import { INK, SLATE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { alternate, puck, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['press machine', 'crusher', 'compactor'],
  category: 'object',
  plan: 'prop',
  metres: 1.6,
  habitat: 'factory',
  affords: ['rooted', 'see-through'],
  bestYaw: 10,
  coat: [YELLOW],
  posedBy: {
    shut: 'lower descend come_down go_down move_down',
    open: 'raise rise lift go_up come_up move_up',
  },
  parts: parts(
    box(SLATE, [0, 0.25, 0], [2, 0.5, 1.2]),
    row(7, 0.26, (x, index) => tile(alternate(index, YELLOW, INK), [x, 0.25, 0.6], [0.26, 0.25, 0.02])),
    mirrored(box(YELLOW, [0.85, 1.45, 0], [0.26, 2, 0.6])),
    box(YELLOW, [0, 2.7, 0], [2.1, 1, 0.8]),
    group(
      { bone: 'ram', gloss: 1 },
      cylinder(STEEL, [0, 2.5, 0], 0.22, 1.4),
      puck(STEEL, [0, 1.75, 0], 0.62, 0.26),
    ),
  ),
  ...posedIn('shut', 'ram', [0, 1.75, 0], { y: -0.3 }),
  sockets: { inside: { at: [0, 0.5, 0.1], width: 1.2 }, top: { at: [0, 0.5, 0.1], width: 1.2 } },
} satisfies Thing;
