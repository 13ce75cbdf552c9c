import type { Thing } from '../../model.ts';
import { parts, smoothed, starOutline } from '../../modelling/index.ts';
import { ORANGE, WHITE } from '../../plans/props/palette.ts';
import { dome, flat } from '../../plans/props/solids.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.14,
  habitat: 'kitchen',
  coat: [WHITE],
  parts: parts(
    flat(WHITE, [0, 0.09, 0], smoothed(starOutline(5, 1.1, 0.72)), 0.08, { bevel: 0.05, glow: 0.2 }),
    dome(ORANGE, [0.05, 0.17, 0.05], 0.38, 0.3, { gloss: 0.9, glow: 0.3, name: 'yolk' }),
  ),
  sockets: { grip: { at: [0, 0.1, -0.6] }, top: { at: [0, 0.4, 0], width: 1 } },
} satisfies Thing;
