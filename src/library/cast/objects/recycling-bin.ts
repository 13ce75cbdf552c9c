import type { Thing } from '../../model.ts';
import { box, cone, parts } from '../../modelling/index.ts';
import { GREEN, INK, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, radiating, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['recycle bin', 'recycling box', 'recycling'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'high street',
  bestYaw: 10,
  coat: [GREEN],
  parts: parts(
    box(GREEN, [0, 0.75, 0], [1.3, 1.5, 1]),
    tile(INK, [0, 1.5, 0], [1.1, 0.03, 0.8], { name: 'inside' }),
    radiating(3, [0, 0.8, 0.5], () => [
      tile(WHITE, [-0.06, 0.24, 0], [0.36, 0.11, 0.04]),
      cone(WHITE, [0.1, 0.24, 0], 0.15, 0.2, { turn: ACROSS, scale: [1, 1, 0.2] }),
    ]),
  ),
  sockets: { inside: { at: [0, 1.1, 0], width: 1 } },
} satisfies Thing;
