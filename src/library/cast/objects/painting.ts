import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, rod } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { GOLD, WOOD } from '../../plans/props/palette.ts';

export default {
  synonyms: ['easel', 'canvas'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'room',
  affords: ['breakable', 'writable'],
  bestYaw: 12,
  parts: parts(
    group(
      { turn: [-8, 0, 0] },
      mirrored(rod(WOOD, [0.65, 0.05, 0], [0.1, 2.5, 0], 0.055, { name: 'easel' })),
      box(WOOD, [0, 0.85, 0.12], [1.7, 0.09, 0.26], { name: 'easel' }),
      box(GOLD, [0, 1.55, 0.1], [1.75, 1.32, 0.1], { gloss: 0.8, name: 'frame' }),
      picture([0, 1.55, 0.15], [1.5, 1.07], 0.15),
    ),
    rod(WOOD, [0, 2.3, -0.36], [0, 0.05, -1], 0.05, { name: 'easel' }),
  ),
  sockets: { grip: { at: [0, 1.2, -0.2] } },
} satisfies Thing;
