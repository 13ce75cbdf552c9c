import type { Thing } from '../../model.ts';
import { box, parts, rod } from '../../modelling/index.ts';
import { INK, RED, SKY, SLATE } from '../../plans/props/palette.ts';
import { ACROSS, puck, struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['stationary bike', 'exercise bicycle', 'spin bike'],
  category: 'object',
  plan: 'prop',
  metres: 1.3,
  habitat: 'gym',
  affords: ['rooted'],
  bestYaw: 70,
  coat: [RED],
  parts: parts(
    [-0.8, 0.9].map((z) => rod(INK, [-0.45, 0.07, z], [0.45, 0.07, z], 0.07, { name: 'foot' })),
    struts(RED, 0.09, [
      [0, 1.15, -0.45],
      [0, 0.35, -0.2],
      [0, 0.08, -0.8],
      [0, 0.08, 0.9],
      [0, 1.6, 0.55],
    ]),
    puck(SLATE, [0, 0.6, 0.5], 0.48, 0.26, { turn: ACROSS, name: 'flywheel' }),
    box(INK, [0, 1.2, -0.45], [0.42, 0.14, 0.55], { name: 'saddle' }),
    rod(INK, [-0.42, 1.62, 0.45], [0.42, 1.62, 0.45], 0.06, { name: 'handlebar' }),
    box(SKY, [0, 1.8, 0.62], [0.4, 0.32, 0.08], { turn: [25, 0, 0], name: 'panel' }),
  ),
  sockets: { seat: { at: [0, 1.27, -0.45], width: 1.1 } },
} satisfies Thing;
