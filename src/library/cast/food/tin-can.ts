import type { Thing } from '../../model.ts';
import { cylinder, group, lathe, ring } from '../../modelling/index.ts';
import { CREAM, GLOSSY, INK, RED, STEEL, STONE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { disc } from '../../plans/props/solids.ts';
import { billow, billowing } from '../../plans/props/vapour.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['soda can', 'can of soda', 'drink can', 'beer can'],
  category: 'object',
  plan: 'prop',
  metres: 0.13,
  habitat: 'kitchen',
  coat: [RED],
  affords: ['drinkable', 'rolls'],
  posedBy: { open: 'crack_open pop' },
  parts: group(
    GLOSSY,
    lathe(
      STEEL,
      [0, 0, 0],
      points(0, 0, 0.4, 0, 0.49, 0.12, 0.49, 1.5, 0.42, 1.64, 0.42, 1.7, 0.38, 1.66, 0, 1.66),
    ),
    cylinder(RED, [0, 0.81, 0], 0.5, 1.36, { name: 'label' }),
    cylinder(WHITE, [0, 0.8, 0], 0.515, 0.34, { name: 'label' }),
    disc(YELLOW, [0, 0.8, 0.5], 0.24, 0.05, { name: 'label' }),
    cylinder(INK, [0.2, 1.665, 0], 0.12, 0.02, { name: 'opening' }),
    ring(STONE, [-0.12, 1.69, 0], 0.14, 0.035, { bone: 'tab' }),
    billow([0.15, 1.62, 0], 0.9, CREAM),
  ),
  ...rigged(
    posedIn('open', 'tab', [0.04, 1.69, 0], { roll: -60, x: -0.14, scale: 0.5 }),
    billowing('open', [0.15, 1.62, 0]),
  ),
  sockets: {
    grip: { at: [0, 0.7, -0.45] },
    top: { at: [0, 1.7, 0], width: 0.8 },
    spout: { at: [0.3, 1.7, 0] },
  },
} satisfies Thing;
