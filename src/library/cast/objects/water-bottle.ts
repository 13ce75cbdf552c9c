import type { Thing } from '../../model.ts';
import { ball, cone, cylinder, lathe, parts } from '../../modelling/index.ts';
import { BLUE, SKY, WATER, WHITE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { puck } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['bottle of water', 'plastic bottle', 'sports bottle', 'canteen'],
  category: 'object',
  plan: 'prop',
  metres: 0.26,
  habitat: 'gym',
  affords: ['drinkable'],
  coat: [SKY],
  posedBy: { open: 'uncap' },
  parts: parts(
    lathe(
      [WATER, SKY],
      [0, 0, 0],
      points(0, 0, 0.42, 0, 0.45, 0.5, 0.4, 0.6, 0.45, 0.7, 0.45, 1.5, 0.17, 1.9, 0.17, 2, 0, 2),
      { gloss: 1, glow: 0.2 },
    ),
    cylinder(WHITE, [0, 1.1, 0], 0.46, 0.55, { name: 'label' }),
    ball(BLUE, [0, 1.04, 0.44], [0.14, 0.14, 0.05]),
    cone(BLUE, [0, 1.1, 0.45], 0.12, 0.22, { scale: [1, 1, 0.3] }),
    puck(BLUE, [0, 2.05, 0], 0.22, 0.22, { bone: 'cap' }),
  ),
  ...posedIn('open', 'cap', [0, 2, 0], { x: 0.24, y: 0.14, roll: -55 }),
  sockets: {
    inside: { at: [0, 0.3, 0], width: 0.6 },
    spout: { at: [0, 2, 0] },
    grip: { at: [0, 0.7, -0.3] },
  },
} satisfies Thing;
