import type { Thing } from '../../model.ts';
import { group, lathe, ring, tube } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GREEN, ORANGE } from '../../plans/props/palette.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.2,
  habitat: 'farm',
  bestYaw: 0,
  coat: [ORANGE],
  parts: group(
    { turn: [0, 0, -32] },
    lathe(ORANGE, [0, 0, 0], curved([0, 0], [0.09, 0.05], [0.3, 0.9], [0.42, 1.7], [0.2, 1.84], [0, 1.84]), {
      gloss: 0.3,
    }),
    [0.55, 0.95, 1.35].map((y, index) =>
      ring('#d9641a', [0, y, 0], 0.2 + index * 0.078, 0.02, { arc: 100, turn: [0, index % 2 ? 30 : -30, 0] }),
    ),
    [-28, 0, 28].map((roll) =>
      group(
        { at: [0, 1.78, 0], turn: [0, 0, roll], name: 'leaf' },
        tube(GREEN, [
          [0, 0, 0, 0.04],
          [0, 0.3, 0, 0.05],
          [0, 0.62, 0, 0.14],
          [0, 0.85, 0, 0.06],
        ]),
      ),
    ),
  ),
  sockets: { grip: { at: [0.4, 0.65, 0] }, top: { at: [0.7, 1.6, 0], width: 1.1 } },
} satisfies Thing;
