import type { Thing } from '../../model.ts';
import { around, parts, ring, rod } from '../../modelling/index.ts';
import { SLATE, STEEL } from '../../plans/props/palette.ts';
import { dome, hoop, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['birdcage'],
  category: 'object',
  plan: 'prop',
  metres: 2.4,
  habitat: 'dungeon',
  coat: [STEEL],
  parts: parts(
    puck(SLATE, [0, 0.07, 0], 1.06, 0.14, { name: 'floor' }),
    around(14, () => rod(STEEL, [0.22, 0.1, 0.97], [0.22, 2.5, 0.97], 0.028, { gloss: 0.8, name: 'bar' })),
    ring(STEEL, [0, 0.5, 0], 1, 0.035),
    dome(SLATE, [0, 2.48, 0], 1.06, 0.36, { name: 'roof' }),
    hoop(STEEL, [0, 2.96, 0], 0.15, 0.035, { name: 'ring' }),
  ),
  sockets: { inside: { at: [0, 0.14, 0], width: 1.4 } },
} satisfies Thing;
