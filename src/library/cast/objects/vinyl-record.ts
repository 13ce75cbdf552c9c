import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { INK, RED, SLATE, WHITE } from '../../plans/props/palette.ts';
import { disc, hoop } from '../../plans/props/solids.ts';

export default {
  synonyms: ['vinyl'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  affords: ['rolls', 'breakable'],
  bestYaw: 10,
  flat: true,
  coat: [RED],
  parts: parts(
    disc(INK, [0, 1, 0], 1, 0.06, { gloss: 0.9 }),
    [0.58, 0.8].map((radius) => hoop(SLATE, [0, 1, 0.02], radius, 0.02, { name: 'groove' })),
    disc(RED, [0, 1, 0], 0.36, 0.08, { name: 'label' }),
    disc(WHITE, [0, 1, 0], 0.06, 0.1),
  ),
  sockets: { grip: { at: [0, 0.15, 0] } },
} satisfies Thing;
