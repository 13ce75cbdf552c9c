import type { Thing } from '../../model.ts';
import { parts, ring, rod } from '../../modelling/index.ts';
import { RED, WOOD } from '../../plans/props/palette.ts';
import { corners, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bar stool', 'footstool'],
  category: 'furniture',
  plan: 'prop',
  metres: 0.6,
  habitat: 'kitchen',
  riderAction: 'sit',
  coat: [RED],
  parts: parts(
    puck(RED, [0, 1.4, 0], 0.66, 0.24, { name: 'seat' }),
    corners(rod(WOOD, [0.5, 0.07, 0.5], [0.3, 1.3, 0.3], 0.075, { name: 'leg' })),
    ring(WOOD, [0, 0.5, 0], 0.6, 0.045),
  ),
  sockets: {
    seat: { at: [0, 1.52, 0], width: 1.2 },
    top: { at: [0, 1.52, 0], width: 1.2 },
    grip: { at: [0, 1.3, -0.6] },
  },
} satisfies Thing;
