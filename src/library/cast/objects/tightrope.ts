import type { Thing } from '../../model.ts';
import { group, mirrored, parts, rod } from '../../modelling/index.ts';
import { BLUE, CREAM, RED, WHITE } from '../../plans/props/palette.ts';
import { puck, striped } from '../../plans/props/solids.ts';

export default {
  synonyms: ['high wire', 'slackline'],
  category: 'object',
  plan: 'prop',
  metres: 4.5,
  habitat: 'fairground',
  bestYaw: 5,
  coat: [RED],
  affords: ['rooted'],
  parts: parts(
    mirrored(
      group(
        { at: [1.8, 0, 0], name: 'pole' },
        striped([RED, WHITE], 0, [0.12, 0.08], 1.2),
        puck(BLUE, [0, 1.2, 0], 0.32, 0.08),
        puck(BLUE, [0, 0.05, 0], 0.35, 0.1),
      ),
    ),
    rod(CREAM, [-1.7, 1.22, 0], [1.7, 1.22, 0], 0.035, { name: 'rope' }),
  ),
  sockets: { top: { at: [0, 1.25, 0], width: 3 } },
} satisfies Thing;
