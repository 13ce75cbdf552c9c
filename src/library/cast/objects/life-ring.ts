import type { Thing } from '../../model.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { alternate, hoop, radiating } from '../../plans/props/solids.ts';

export default {
  synonyms: ['lifebuoy', 'inner tube', 'swim ring'],
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'beach',
  bestYaw: 5,
  flat: true,
  coat: [RED],
  affords: ['rolls', 'passable'],
  parts: radiating(8, [0, 1.1, 0], (index) =>
    hoop(alternate(index, RED, WHITE), [0, 0, 0], 0.8, 0.3, { arc: 45, gloss: 0.6 }),
  ),
  sockets: { grip: { at: [-0.8, 1.1, 0] }, inside: { at: [0, 0.6, 0], width: 1 } },
} satisfies Thing;
