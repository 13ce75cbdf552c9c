import type { Thing } from '../../model.ts';
import { ball, cylinder, parts } from '../../modelling/index.ts';
import { GLOSSY, RED, WHITE } from '../../plans/props/palette.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'gym',
  coat: [RED],
  parts: parts(
    ball(RED, [0, 0.85, 0], [0.5, 0.55, 0.46], GLOSSY),
    ball(RED, [0.42, 0.68, 0.16], [0.2, 0.3, 0.2], { ...GLOSSY, name: 'thumb' }),
    cylinder(WHITE, [0, 0.2, 0], 0.34, 0.4, { name: 'cuff' }),
  ),
  sockets: { grip: { at: [0, 0.7, 0] } },
} satisfies Thing;
