import type { Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { CREAM, GOLD, NAVY, SKY } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { hoop, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.15,
  habitat: 'airport',
  flat: true,
  bestYaw: 10,
  coat: [NAVY],
  parts: parts(
    box(CREAM, [0.02, 0.75, 0], [1.02, 1.44, 0.08]),
    tile(SKY, [-0.2, 1, 0.04], [0.4, 0.5, 0.02], { name: 'photo' }),
    group(
      { bone: 'cover' },
      tile(NAVY, [0, 0.75, 0.08], [1.1, 1.5, 0.05]),
      [1, 0.45].map((width) => hoop(GOLD, [0, 0.72, 0.11], 0.28, 0.025, { scale: [width, 1, 1] })),
      [1.24, 0.72, 0.24].map((y) => tile(GOLD, [0, y, 0.11], [0.6, y > 1 ? 0.12 : 0.05, 0.02])),
    ),
  ),
  ...posedIn('open', 'cover', [-0.55, 0, 0.06], { yaw: -165 }),
  sockets: { grip: { at: [0, 0.2, -0.04] } },
} satisfies Thing;
