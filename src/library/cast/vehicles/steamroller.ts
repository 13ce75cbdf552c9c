import type { Thing } from '../../model.ts';
import { box, cylinder, mirrored, rod, slab, starOutline } from '../../modelling/index.ts';
import { cab } from '../../plans/props/lifting.ts';
import { GLOSSY, INK, SLATE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';
import { wheeled } from '../../plans/wheeled.ts';

export default {
  synonyms: ['road roller'],
  metres: 5,
  habitat: 'building site',
  ...wheeled(
    {
      axles: [
        [0.85, 0.48],
        [-0.7, 0.48],
      ],
      track: 0,
      wheel: [disc(STEEL, [0, 0, 0], 1, 2.5, GLOSSY), slab(SLATE, [0, 0, 0], starOutline(5, 0.8, 0.3), 2.56)],
    },
    box(YELLOW, [0, 1.05, -0.25], [1.05, 0.55, 1.6], { round: 0.12 }),
    cab(YELLOW, [0, 1.65, -0.45]),
    mirrored(rod(YELLOW, [0.66, 1, 0.25], [0.66, 0.48, 0.85], 0.09)),
    cylinder(INK, [0, 1.55, 0.3], 0.08, 0.6),
  ),
  coat: [YELLOW],
  sockets: { seat: { at: [0, 1.9, -0.45], bone: 'body', width: 0.7 } },
} satisfies Thing;
