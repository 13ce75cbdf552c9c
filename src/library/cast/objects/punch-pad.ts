import type { Thing } from '../../model.ts';
import { ball, parts } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, WHITE } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';

export default {
  synonyms: ['punching pad', 'boxing pad', 'focus mitt', 'focus pad'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'gym',
  flat: true,
  coat: [RED],
  parts: parts(
    ball(INK, [0, 0.75, -0.1], [0.62, 0.75, 0.22]),
    ball(RED, [0, 0.75, 0.04], [0.6, 0.72, 0.2], GLOSSY),
    disc(WHITE, [0, 0.75, 0.22], 0.2, 0.05),
  ),
  sockets: { grip: { at: [0, 0.6, -0.3] } },
} satisfies Thing;
