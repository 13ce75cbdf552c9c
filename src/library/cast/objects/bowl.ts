import type { Thing } from '../../model.ts';
import { around, ball, group, lathe, ring } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { BLUE, CREAM, GLOSSY, SKY, WHITE } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { dome, puck } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.18,
  habitat: 'kitchen',
  affords: ['drinkable', 'breakable'],
  coat: [BLUE],
  parts: group(
    GLOSSY,
    puck(BLUE, [0, 0.06, 0], 0.45, 0.12, { name: 'foot' }),
    lathe(BLUE, [0, 0.95, 0], arcOf([0, 0], [1.05, 0.88], -90, 0)),
    lathe(CREAM, [0, 0.95, 0], arcOf([0, 0], [0.97, 0.78], 0, -90), { name: 'inside' }),
    dome(SKY, [0, 0.88, 0], 0.95, 0.22, { bone: 'contents', name: 'water' }),
    ring(BLUE, [0, 0.95, 0], 1.01, 0.05, { name: 'rim' }),
    around(14, () =>
      ball(WHITE, [0, 0.68, 0.985], [0.07, 0.07, 0.025], { turn: [20, 0, 0], name: 'pattern' }),
    ),
  ),
  ...shownIn('full', 'contents', [0, 0.2, 0]),
  sockets: {
    spout: { at: [1.05, 0.95, 0] },
    inside: { at: [0, 0.45, 0], width: 1.4 },
    top: { at: [0, 0.8, 0], width: 1.5 },
    grip: { at: [0, 0.3, -0.6] },
  },
} satisfies Thing;
