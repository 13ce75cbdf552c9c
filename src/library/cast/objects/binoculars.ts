import type { Thing } from '../../model.ts';
import { box, cylinder, mirrored, parts } from '../../modelling/index.ts';
import { INK, PINE, SKY, STEEL } from '../../plans/props/palette.ts';
import { disc, FORWARD } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'woods',
  bestYaw: 30,
  coat: [PINE],
  parts: parts(
    mirrored(
      cylinder(PINE, [0.45, 0.42, 0.1], [0.28, 0.38], 1.1, { turn: FORWARD }),
      disc(INK, [0.45, 0.42, 0.68], 0.42, 0.18),
      disc(SKY, [0.45, 0.42, 0.77], 0.32, 0.03, { gloss: 1, glow: 0.4, name: 'lens' }),
      disc(INK, [0.42, 0.42, -0.62], 0.21, 0.4, { name: 'eyepiece' }),
    ),
    box(INK, [0, 0.5, -0.05], [0.5, 0.2, 0.6]),
    disc(STEEL, [0, 0.66, -0.15], 0.12, 0.3),
  ),
  sockets: { grip: { at: [0, 0.4, -0.3] } },
} satisfies Thing;
