import type { Thing } from '../../model.ts';
import { box, cylinder, mirrored, rod } from '../../modelling/index.ts';
import { cab, CRAWLER, crawlerTracks } from '../../plans/props/lifting.ts';
import { INK, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { sideways } from '../../plans/props/solids.ts';
import { wheeled } from '../../plans/wheeled.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['dozer'],
  metres: 6,
  habitat: 'building site',
  ...wheeled(
    CRAWLER,
    crawlerTracks(),
    box(YELLOW, [0, 0.82, 0], [1, 0.6, 1.6], { round: 0.12 }),
    cab(YELLOW, [0, 1.45, -0.32]),
    cylinder(INK, [0.25, 1.35, 0.45], 0.06, 0.6, { name: 'exhaust' }),
    mirrored(rod(YELLOW, [0.62, 0.6, 0.1], [0.62, 0.45, 1.15], 0.08)),
    sideways(
      STEEL,
      0,
      points(1.1, 0.05, 1.5, 0.03, 1.28, 0.3, 1.25, 0.65, 1.42, 1, 1.25, 1, 1.08, 0.6),
      1.8,
      { bevel: 0.02, name: 'blade' },
    ),
  ),
  coat: [YELLOW],
  sockets: { seat: { at: [0, 1.7, -0.32], bone: 'body', width: 0.7 } },
} satisfies Thing;
