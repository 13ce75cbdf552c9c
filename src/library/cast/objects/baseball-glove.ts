import type { Thing } from '../../model.ts';
import { ball, group, parts, repeat, rod, tube } from '../../modelling/index.ts';
import { baseball } from '../../plans/props/balls.ts';
import { BROWN, CREAM } from '../../plans/props/palette.ts';

const LEATHER = '#b96c33';

export default {
  synonyms: ['baseball mitt', 'mitt', 'catchers mitt'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'ballpark',
  bestYaw: 8,
  coat: [LEATHER],
  parts: parts(
    ball(LEATHER, [0, 0.72, -0.08], [0.74, 0.66, 0.26], { name: 'palm' }),
    ball(BROWN, [-0.05, 0.8, 0.08], [0.48, 0.44, 0.12], { name: 'pocket' }),
    repeat(4, (finger) =>
      group(
        { at: [0.1, 0.5, 0], turn: [0, 0, 6 - finger * 15], scale: [1, 1 - finger * finger * 0.025, 1] },
        tube(
          LEATHER,
          [
            [0, 0.3, -0.08, 0.18],
            [0, 0.85, -0.08, 0.19],
            [0, 1.3, 0.1, 0.17],
          ],
          { name: 'finger' },
        ),
        rod(CREAM, [-0.17, 1.18, 0.22], [0.17, 1.18, 0.22], 0.022, { name: 'lace' }),
      ),
    ),
    tube(
      LEATHER,
      [
        [0.45, 0.32, 0.1, 0.19],
        [-0.2, 0.24, 0.14, 0.22],
        [-0.7, 0.65, 0.1, 0.21],
        [-0.92, 1.3, 0.14, 0.17],
      ],
      { name: 'thumb' },
    ),
    repeat(3, (bar) =>
      rod(BROWN, [-0.85, 0.98 + bar * 0.18, 0], [-0.1, 1.2 + bar * 0.22, 0], 0.06, { name: 'web' }),
    ),
    rod(BROWN, [-0.38, 1, 0], [-0.55, 1.5, 0], 0.06, { name: 'web' }),
    group({ at: [-0.08, 0.82, 0.3], scale: 0.31 }, baseball()),
  ),
  sockets: { grip: { at: [0, 0.3, -0.1] } },
} satisfies Thing;
