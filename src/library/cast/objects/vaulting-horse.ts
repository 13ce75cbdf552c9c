import type { Thing } from '../../model.ts';
import { box, mirrored, parts, ring, rod } from '../../modelling/index.ts';
import { BLUE, STEEL, WHITE, WOOD } from '../../plans/props/palette.ts';
import { ACROSS, corners } from '../../plans/props/solids.ts';

export default {
  synonyms: ['pommel horse', 'vaulting box', 'vaulting table', 'gymnastics vault'],
  category: 'object',
  plan: 'prop',
  metres: 1.5,
  habitat: 'gym',
  bestYaw: 15,
  coat: [WOOD],
  parts: parts(
    box(BLUE, [0, 0.05, 0], [2.8, 0.1, 1.4], { name: 'mat' }),
    corners(rod(STEEL, [0.85, 0.1, 0.4], [0.65, 1.1, 0.12], 0.07)),
    box(WOOD, [0, 1.3, 0], [2.3, 0.55, 0.65], { round: 0.24, gloss: 0.5 }),
    mirrored(ring(WHITE, [0.35, 1.58, 0], 0.2, 0.045, { turn: ACROSS, name: 'pommel' })),
  ),
  sockets: { top: { at: [0, 1.58, 0], width: 1.8 } },
} satisfies Thing;
