import type { Thing } from '../../model.ts';
import { ball, cone, cylinder, group } from '../../modelling/index.ts';
import { GLOSSY, RED, WHITE } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: [
    'ketchup',
    'mustard',
    'sauce',
    'syrup',
    'icing',
    'frosting',
    'piping bag',
    'glue',
    'shampoo',
    'lotion',
    'dish soap',
  ],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'kitchen',
  affords: ['drinkable'],
  coat: [RED],
  parts: group(
    GLOSSY,
    puck(RED, [0, 0.7, 0], 0.42, 1.4),
    cylinder(WHITE, [0, 0.7, 0], 0.43, 0.55, { name: 'label' }),
    ball(RED, [0, 0.7, 0.41], [0.17, 0.17, 0.05]),
    puck(WHITE, [0, 1.48, 0], 0.3, 0.2, { name: 'cap' }),
    cone(WHITE, [0, 1.56, 0], 0.15, 0.55, { name: 'nozzle' }),
  ),
  sockets: { grip: { at: [0, 0.6, -0.35] }, spout: { at: [0, 2.1, 0] } },
} satisfies Thing;
