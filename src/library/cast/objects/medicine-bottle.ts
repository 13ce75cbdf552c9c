import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { GLOSSY, ORANGE, RED, WHITE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { puck, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['medicine', 'pill bottle', 'bottle of pills', 'cough syrup'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'hospital',
  affords: ['drinkable'],
  coat: [ORANGE],
  parts: parts(
    puck(ORANGE, [0, 0.7, 0], 0.55, 1.4, GLOSSY),
    cylinder(WHITE, [0, 0.68, 0], 0.56, 0.8, { name: 'label' }),
    [0, 90].map((roll) => tile(RED, [0, 0.68, 0.55], [0.5, 0.17, 0.06], { turn: [0, 0, roll] })),
    puck(WHITE, [0, 1.52, 0], 0.62, 0.32, { bone: 'cap' }),
  ),
  ...posedIn('open', 'cap', [-0.6, 1.4, 0], { roll: 110 }),
  sockets: {
    inside: { at: [0, 0.3, 0], width: 0.8 },
    spout: { at: [0, 1.5, 0] },
    grip: { at: [0, 0.4, -0.4] },
  },
} satisfies Thing;
