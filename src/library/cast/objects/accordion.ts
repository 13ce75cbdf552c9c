import type { Thing } from '../../model.ts';
import { ball, bothSides, box, group, mirrored, mirroredBones, parts, track } from '../../modelling/index.ts';
import { CREAM, INK, RED, WHITE } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['concertina'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'concert stage',
  affords: ['musical'],
  flat: true,
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    row(7, 0.2, (x, fold) =>
      tile(alternate(fold, INK, WHITE), [x, 0.75, 0], [0.24, fold % 2 ? 1.35 : 1.15, fold % 2 ? 0.75 : 0.6], {
        name: 'bellows',
      }),
    ),
    mirrored(box(RED, [0.92, 0.75, 0], [0.62, 1.5, 0.85], { bone: 'endL', gloss: 0.8 })),
    group(
      { bone: 'endR', name: 'keys' },
      tile(WHITE, [-0.95, 0.75, 0.44], [0.44, 1.25, 0.05]),
      row(6, 0.19, (y) => tile(INK, [-0.85, 0.75 + y, 0.47], [0.26, 0.08, 0.04])),
    ),
    row(2, 0.22, (x) =>
      row(4, 0.26, (y) => ball(CREAM, [0.92 + x, 0.75 + y, 0.43], 0.06, { bone: 'endL', name: 'button' })),
    ),
  ),
  bones: mirroredBones({ endL: { pivot: [0.9, 0.75, 0] } }),
  ambient: { seconds: 1.5, tracks: bothSides(0, track('endL', 'x', [0, -0.2])) },
  sockets: { grip: { at: [0, 0.75, -0.4] } },
} satisfies Thing;
