import type { Thing } from '../../model.ts';
import { cone, cylinder, parts } from '../../modelling/index.ts';
import { PINE, SLATE, STONE, WHITE } from '../../plans/props/palette.ts';
import { boulder, stretch, TERRAIN } from '../../plans/props/terrain.ts';
import { points } from '../../scenery/blocks.ts';

const ROCK = { sides: 8, faceted: true, turn: [0, 90, 0], scale: [0.55, 1, 1] } as const;

export default {
  ...TERRAIN,
  metres: 40,
  habitat: 'mountains',
  coat: [STONE, SLATE],
  parts: parts(
    cylinder([SLATE, STONE], [0, 1.3, 0], [4.4, 1.8], 2.6, { ...ROCK, name: 'mountain' }),
    cylinder(WHITE, [0, 3.2, 0], [1.85, 0.6], 1.2, { ...ROCK, name: 'snow' }),
    cone([SLATE, WHITE], [-1.9, 0, -1.6], 2.4, 3.2, { ...ROCK, name: 'mountain' }),
    boulder(STONE, [1.5, 0.25, 2], [0.5, 0.4, 0.35]),
    points(-2.4, 1.9, -1.7, 2.2, 2.7, 1.7).map(([x, z]) =>
      cone(PINE, [x, 0, z], 0.35, 1.1, { faceted: true, sides: 6, name: 'pine' }),
    ),
  ),
  way: [stretch(points(-4.6, 0, -4.3, 0.1, -0.6, 3.8, 0, 3.8, 0.6, 3.8, 4.3, 0.1, 4.6, 0))],
  sockets: { top: { at: [0, 3.8, 0], width: 3 } },
} satisfies Thing;
