import type { Thing } from '../../model.ts';
import { cylinder, group, parts, repeat } from '../../modelling/index.ts';
import { COCOA, WHITE, WOOD } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { ACROSS, puck, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['toilet roll'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'bathroom',
  affords: ['rolls'],
  bestYaw: 35,
  coat: [WHITE],
  posedBy: { open: 'unravel pull' },
  parts: parts(
    puck(WHITE, [0, 0.62, 0], 0.62, 1.1, { turn: ACROSS }),
    cylinder(WOOD, [0, 0.62, 0], 0.24, 1.12, { turn: ACROSS }),
    cylinder(COCOA, [0, 0.62, 0], 0.18, 1.14, { turn: ACROSS }),
    tile(WHITE, [0, 0.33, 0.7], [1, 0.66, 0.03], { turn: [-16, 0, 0], name: 'sheet' }),
    group(
      { at: [0, 0.02, 0.78], scale: 0.25, bone: 'trail' },
      repeat(4, (sheet) => tile(WHITE, [0, 0, 0.42 + sheet * 0.84], [1, 0.06, 0.8])),
    ),
  ),
  ...shownIn('open', 'trail', [0, 0, 0.78], { scale: 4 }),
  sockets: { grip: { at: [0, 0.6, -0.4] } },
} satisfies Thing;
