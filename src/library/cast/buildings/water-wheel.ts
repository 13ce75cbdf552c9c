import type { Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { gabled } from '../../plans/props/architecture.ts';
import { spinning, stoppable } from '../../plans/props/moving.ts';
import { BROWN, CREAM, RED, WATER, WOOD } from '../../plans/props/palette.ts';
import { hoop, radiating, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['waterwheel', 'mill wheel', 'watermill', 'water mill'],
  category: 'building',
  plan: 'prop',
  metres: 3.5,
  habitat: 'village',
  bestYaw: 20,
  parts: parts(
    box(WATER, [0, 0.08, 0], [3.6, 0.16, 1.1], { gloss: 1, name: 'stream' }),
    group({ at: [0, 0, -1.1] }, gabled(CREAM, RED, [2.4, 2.2, 1.1], 0.9)),
    stoppable(
      hoop(BROWN, [0, 1.35, 0.25], 1.05, 0.08),
      radiating(8, [0, 1.35, 0], () => [
        tile(BROWN, [0, 0.55, 0.25], [0.1, 1.1, 0.08]),
        tile(WOOD, [0, 1.1, 0], [0.1, 0.42, 0.7], { name: 'paddle' }),
      ]),
    ),
  ),
  ...spinning([0, 1.35, 0], 6, 'roll'),
} satisfies Thing;
