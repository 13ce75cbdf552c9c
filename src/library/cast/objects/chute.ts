import type { Thing } from '../../model.ts';
import { box, group, parts, rod } from '../../modelling/index.ts';
import { SLATE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['laundry chute', 'garbage chute', 'delivery chute'],
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'factory',
  affords: ['rooted'],
  bestYaw: 15,
  coat: [STEEL],
  parts: parts(
    group(
      { at: [0, 1.05, 0], turn: [0, 0, -30], gloss: 0.8 },
      tile(SLATE, [0, 0, 0], [2.8, 0.08, 0.9]),
      [-0.45, 0.45].map((z) => tile(STEEL, [0, 0.1, z], [2.8, 0.3, 0.06])),
    ),
    box(YELLOW, [-1.2, 2.05, 0], [0.7, 0.6, 0.8], { taper: [1.6, 1.5], name: 'hopper' }),
    [-0.4, 0.4].map((z) => rod(SLATE, [-1.2, 0, z], [-1.2, 1.8, z], 0.06)),
  ),
  sockets: {
    top: { at: [-0.4, 1.35, 0], width: 0.8 },
    inside: { at: [-1.2, 2, 0], width: 0.8 },
    spout: { at: [1.2, 0.4, 0] },
  },
} satisfies Thing;
