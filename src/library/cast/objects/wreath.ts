import type { Thing } from '../../model.ts';
import { ball, mirrored, parts } from '../../modelling/index.ts';
import { GREEN, PINE, RED } from '../../plans/props/palette.ts';
import { alternate, radiating } from '../../plans/props/solids.ts';

export default {
  synonyms: ['christmas wreath'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'snow',
  bestYaw: 10,
  flat: true,
  coat: [PINE],
  parts: parts(
    radiating(12, [0, 0.9, 0], (tuft) => [
      ball(alternate(tuft, PINE, GREEN), [0, 0.65, 0], 0.25, { rough: 0.3 }),
      ball(RED, [0.1, 0.55 + (tuft % 2) * 0.2, 0.22], 0.06, { name: 'berry' }),
    ]),
    mirrored(ball(RED, [0.2, 0.25, 0.25], [0.22, 0.14, 0.08], { name: 'bow' })),
  ),
} satisfies Thing;
