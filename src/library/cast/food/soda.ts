import type { Thing } from '../../model.ts';
import { cylinder, group, parts } from '../../modelling/index.ts';
import { CREAM, GLOSSY, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { puck, struts } from '../../plans/props/solids.ts';
import { billow, billowing } from '../../plans/props/vapour.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.18,
  habitat: 'restaurant',
  affords: ['drinkable'],
  bestYaw: 5,
  coat: [RED],
  parts: parts(
    cylinder(RED, [0, 0.75, 0], [0.42, 0.6], 1.5, GLOSSY),
    cylinder(WHITE, [0, 0.8, 0], [0.5, 0.55], 0.4, { name: 'label' }),
    group(
      { bone: 'lid' },
      puck(WHITE, [0, 1.55, 0], 0.66, 0.16),
      struts(
        YELLOW,
        0.06,
        [
          [0, 1.5, 0],
          [0.1, 2.2, 0],
          [0.5, 2.35, 0],
        ],
        { name: 'straw' },
      ),
    ),
    billow([0, 1.45, 0], 0.9, CREAM),
  ),
  ...rigged(posedIn('open', 'lid', [-0.6, 1.55, 0], { roll: 85 }), billowing('open', [0, 1.45, 0])),
  sockets: {
    grip: { at: [0, 0.7, -0.45] },
    spout: { at: [0.6, 1.5, 0] },
    inside: { at: [0, 0.9, 0], width: 0.8 },
  },
} satisfies Thing;
