import type { Thing } from '../../model.ts';
import { cylinder, group, parts } from '../../modelling/index.ts';
import { GLOSSY, GREEN, INK, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { hoop, puck } from '../../plans/props/solids.ts';
import { billow, billowing } from '../../plans/props/vapour.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  affords: ['drinkable'],
  coat: [GREEN],
  parts: parts(
    group(
      GLOSSY,
      puck(GREEN, [0, 0.8, 0], 0.46, 1.6),
      puck(STEEL, [0, 0.1, 0], 0.48, 0.2),
      cylinder(STEEL, [0, 1.66, 0], [0.46, 0.32], 0.24),
      cylinder(WHITE, [0, 0.9, 0], 0.47, 0.16),
      hoop(INK, [-0.45, 0.9, 0], 0.32, 0.06, { scale: [1, 1, 1.4], name: 'handle' }),
      cylinder(RED, [0, 1.92, 0], [0.47, 0.38], 0.48, { bone: 'lid' }),
    ),
    billow([0, 1.75, 0], 1.1),
  ),
  ...rigged(
    posedIn('open', 'lid', [0, 1.92, 0], { x: 0.48, y: -0.775, roll: 180 }),
    billowing('open', [0, 1.75, 0]),
  ),
  sockets: {
    grip: { at: [-0.7, 0.9, 0] },
    spout: { at: [0.3, 1.8, 0] },
    inside: { at: [0, 0.9, 0], width: 0.6 },
  },
} satisfies Thing;
