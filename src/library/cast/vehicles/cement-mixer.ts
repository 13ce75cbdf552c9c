import type { Thing } from '../../model.ts';
import { box, cylinder, group, lathe } from '../../modelling/index.ts';
import { BLUE, ORANGE, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { lorry } from '../../plans/wheeled.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['cement truck', 'concrete mixer'],
  metres: 8,
  habitat: 'building site',
  ...lorry(
    BLUE,
    group(
      { at: [0, 1.15, 0.5], turn: [-76, 0, 0], name: 'drum' },
      lathe(WHITE, [0, 0, 0], points(0, 0, 0.42, 0, 0.68, 0.45, 0.68, 1.1, 0.3, 2, 0, 2)),
      cylinder(ORANGE, [0, 0.78, 0], 0.7, 0.3),
      cylinder(ORANGE, [0, 1.55, 0], [0.56, 0.45], 0.24),
    ),
    tile(SLATE, [0, 0.95, -1.3], [0.5, 0.8, 0.2]),
    box(STEEL, [0, 1.05, -1.7], [0.3, 0.1, 0.7], { turn: [-35, 0, 0], name: 'chute' }),
  ),
  bestYaw: 70,
} satisfies Thing;
