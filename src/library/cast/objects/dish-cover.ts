import type { Thing } from '../../model.ts';
import { ball, parts, ring } from '../../modelling/index.ts';
import { GLOSSY, STEEL } from '../../plans/props/palette.ts';
import { dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cloche'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [STEEL],
  parts: parts(
    dome(STEEL, [0, 0, 0], 0.5, 0.42, GLOSSY),
    ring(STEEL, [0, 0.02, 0], 0.5, 0.025, { name: 'rim' }),
    ball(STEEL, [0, 0.48, 0], 0.07, { name: 'knob' }),
  ),
  sockets: { grip: { at: [0, 0.48, 0] } },
} satisfies Thing;
