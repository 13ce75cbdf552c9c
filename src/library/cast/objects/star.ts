import type { Thing } from '../../model.ts';
import { parts, slab, starOutline } from '../../modelling/index.ts';
import { YELLOW } from '../../plans/props/palette.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'space',
  natural: 'float',
  bestYaw: 8,
  coat: [YELLOW],
  parts: parts(
    slab(YELLOW, [0, 0, 0], starOutline(5, 1, 0.48), 0.36, { bevel: 0.12, glow: 0.7, halo: 1.3, gloss: 0.7 }),
  ),
  sockets: { grip: { at: [0, -0.5, 0] } },
} satisfies Thing;
