import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { parts, slab, starOutline } from '../../modelling/index.ts';
import { LAMPLIGHT, SKY } from '../../plans/props/palette.ts';
import { struts } from '../../plans/props/solids.ts';

/** The Plough, from the end of its handle round its bowl. */
const STARS: Vec3[] = [
  [-1.7, 1.35, 0],
  [-1.05, 1.7, 0],
  [-0.55, 1.45, 0],
  [0.1, 1.15, 0],
  [0.3, 0.45, 0],
  [1.35, 0.3, 0],
  [1.6, 1.1, 0],
];

export default {
  synonyms: ['big dipper', 'ursa major'],
  category: 'object',
  plan: 'prop',
  metres: 30,
  habitat: 'space',
  natural: 'float',
  bestYaw: 0,
  coat: [LAMPLIGHT],
  parts: parts(
    struts(SKY, 0.018, [...STARS, STARS[3]!], { glow: 1.2, name: 'line' }),
    STARS.map((at) =>
      slab(LAMPLIGHT, at, starOutline(5, 0.2, 0.09), 0.08, { glow: 1.5, halo: 0.32, name: 'star' }),
    ),
  ),
} satisfies Thing;
