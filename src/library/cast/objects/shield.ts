import type { Thing } from '../../model.ts';
import { ball, group, slab } from '../../modelling/index.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { BLUE, GLOSSY, GOLD, RED, STEEL } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

const FACE = symmetric([...curved([0, -1.05], [0.8, -0.45], [0.8, 0.7]), [0, 0.9]]);

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'castle',
  bestYaw: 10,
  coat: [BLUE],
  parts: group(
    GLOSSY,
    slab(STEEL, [0, 0, 0], FACE, 0.14, { bevel: 0.05, name: 'rim' }),
    slab(BLUE, [0, 0, 0.05], FACE, 0.12, { scale: [0.86, 0.86, 1] }),
    tile(GOLD, [0, -0.03, 0.11], [0.2, 1.5, 0.04]),
    tile(GOLD, [0, 0.2, 0.11], [1.34, 0.2, 0.04]),
    ball(RED, [0, 0.2, 0.12], [0.18, 0.18, 0.1], { name: 'boss' }),
  ),
  sockets: { grip: { at: [0, 0, -0.12] } },
} satisfies Thing;
