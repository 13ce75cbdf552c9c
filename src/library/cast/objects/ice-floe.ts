import type { Thing } from '../../model.ts';
import { ball, group } from '../../modelling/index.ts';
import { NAVY, SKY, WHITE } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { flat, struts } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const EDGE = points(-1.6, -0.2, -1, -1.1, 0.2, -1.25, 1.3, -0.8, 1.65, 0.2, 1, 1.1, -0.1, 0.95, -1.1, 1.15);

export default {
  synonyms: ['floe', 'sheet of ice', 'ice sheet'],
  category: 'object',
  plan: 'prop',
  metres: 4,
  habitat: 'ocean',
  bestYaw: 0,
  coat: [WHITE, SKY],
  affords: ['breakable'],
  parts: group(
    { name: 'ice', gloss: 0.6 },
    flat(SKY, [0, 0.2, 0], EDGE, 0.4),
    flat(WHITE, [0, 0.44, 0], EDGE, 0.08, { bevel: 0.04 }),
    ball(WHITE, [-1, 0.55, -0.6], [0.4, 0.3, 0.3], { rough: 0.25, faceted: true }),
    group(
      { bone: 'crack' },
      struts(NAVY, 0.045, [
        [0.5, 0.1, 1.08],
        [0.4, 0.5, 1.05],
        [0.7, 0.5, 0.5],
        [0.2, 0.5, 0.1],
        [0.6, 0.5, -0.4],
        [0.3, 0.5, -1.2],
      ]),
      struts(NAVY, 0.035, [
        [0.2, 0.5, 0.1],
        [-0.5, 0.5, 0.4],
        [-0.8, 0.5, 1.1],
        [-0.7, 0.1, 1.12],
      ]),
    ),
  ),
  ...shownIn('on', 'crack', [0.2, 0.4, 0.1]),
  posedBy: { on: 'crack' },
  sockets: { top: { at: [0, 0.52, 0], width: 2.2 } },
} satisfies Thing;
