import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { CREAM, CRIMSON, GLOSSY, RED, WHITE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { disc, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['jam jar', 'jar of jam', 'marmalade', 'strawberry jam'],
  category: 'food',
  plan: 'prop',
  metres: 0.14,
  habitat: 'kitchen',
  coat: [CRIMSON],
  parts: parts(
    puck(CRIMSON, [0, 0.55, 0], 0.55, 1.1, GLOSSY),
    cylinder(CREAM, [0, 0.55, 0], 0.56, 0.5, { name: 'label' }),
    disc(RED, [0, 0.55, 0.55], 0.17, 0.05, { name: 'berry' }),
    puck(WHITE, [0, 1.2, 0], 0.52, 0.2, { bone: 'lid' }),
  ),
  ...posedIn('open', 'lid', [-0.52, 1.12, 0], { roll: 110 }),
  sockets: { grip: { at: [0, 0.5, -0.4] }, inside: { at: [0, 1, 0], width: 0.8 } },
} satisfies Thing;
