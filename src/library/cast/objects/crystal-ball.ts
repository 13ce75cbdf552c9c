import type { Thing } from '../../model.ts';
import { ball, group, lathe, parts, slab, starOutline } from '../../modelling/index.ts';
import { GLOSSY, GOLD, PINK, PURPLE, SKY, WHITE } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  affords: ['breakable', 'rolls'],
  coat: [PURPLE],
  posedBy: { on: 'rub' },
  parts: parts(
    lathe(GOLD, [0, 0, 0], points(0, 0, 0.68, 0, 0.62, 0.16, 0.38, 0.3, 0.55, 0.52), GLOSSY),
    ball([PURPLE, SKY], [0, 1.12, 0], 0.78, { gloss: 1, glow: 0.3 }),
    group(
      { bone: 'light' },
      ball([PINK, WHITE], [0, 1.12, 0], 0.8, { glow: 1.4, halo: 1.5 }),
      slab(PURPLE, [0, 1.12, 0.8], starOutline(4, 0.36, 0.1), 0.04),
    ),
  ),
  ...shownIn('on', 'light', [0, 1.12, 0]),
  sockets: { grip: { at: [0, 0.3, -0.4] } },
} satisfies Thing;
