import type { Thing } from '../../model.ts';
import { around, ball, parts } from '../../modelling/index.ts';
import { BRICK } from '../../plans/props/palette.ts';
import { dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['lump of clay', 'playdough'],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'room',
  coat: [BRICK],
  parts: parts(
    dome(BRICK, [0, 0, 0], 0.75, 1),
    around(5, (lump) =>
      ball(BRICK, [0, 0.3 + (lump % 3) * 0.12, 0.5 - (lump % 3) * 0.08], [0.42, 0.3, 0.38]),
    ),
  ),
  sockets: { grip: { at: [0, 0.4, -0.5] }, top: { at: [0, 1, 0], width: 0.9 } },
} satisfies Thing;
