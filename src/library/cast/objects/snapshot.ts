import type { Thing } from '../../model.ts';
import { group } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['polaroid'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'room',
  affords: ['flutters'],
  bestYaw: 8,
  flat: true,
  coat: [WHITE],
  parts: group(
    { turn: [-10, 0, 0] },
    tile(WHITE, [0, 0.85, 0], [1.5, 1.7, 0.04]),
    picture([0, 1, 0.025], [1.26, 1.15], 0.3),
  ),
  sockets: { grip: { at: [0, 0.2, -0.08] } },
} satisfies Thing;
