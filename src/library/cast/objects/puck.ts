import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { INK, RED, WHITE } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['hockey puck'],
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'snow',
  coat: [INK],
  affords: ['bounces'],
  parts: parts(
    puck(INK, [0, 0.32, 0], 1, 0.64),
    cylinder(RED, [0, 0.33, 0], 0.55, 0.64),
    cylinder(WHITE, [0, 0.34, 0], 0.3, 0.64),
  ),
  sockets: { grip: { at: [0, 0.3, -0.6] } },
} satisfies Thing;
