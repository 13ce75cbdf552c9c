import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts, repeat } from '../../modelling/index.ts';
import { BLUE, BRICK, GREEN, PINK, SKY, TEAL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

const SLAT = '#1b8c88';

export default {
  category: 'furniture',
  plan: 'prop',
  metres: 1.6,
  habitat: 'room',
  bestYaw: 14,
  coat: [TEAL, SLAT],
  parts: parts(
    tile([SKY, BLUE], [0, 1.3, 0], [1.4, 1.7, 0.04], { gloss: 1, glow: 0.35, name: 'glass' }),
    [-0.4, 0.3].map((x) =>
      tile(WHITE, [x, 1.72, 0.02], [0.07, 0.5, 0.01], { turn: [0, 0, -38], opacity: 0.6, name: 'glass' }),
    ),
    group(
      { name: 'frame' },
      mirrored(tile(WHITE, [0.72, 1.3, 0], [0.15, 1.8, 0.18])),
      tile(WHITE, [0, 1.3, 0], [0.07, 1.7, 0.12]),
      tile(WHITE, [0, 1.35, 0], [1.4, 0.07, 0.11]),
      box(WHITE, [0, 2.2, 0.02], [1.75, 0.17, 0.26]),
      box(WHITE, [0, 0.42, 0.02], [1.75, 0.14, 0.3]),
    ),
    mirrored(
      group(
        { at: [0.8, 1.3, 0], turn: [0, -20, 0], name: 'shutter' },
        box(TEAL, [0.3, 0, 0], [0.58, 1.62, 0.08]),
        repeat(7, (slat) => tile(SLAT, [0.3, slat * 0.2 - 0.6, 0], [0.4, 0.07, 0.11])),
      ),
    ),
    box(BRICK, [0, 0.17, 0.24], [1.4, 0.34, 0.4], { taper: [1.08, 1.1], name: 'window box' }),
    row(5, 0.28, (x, index) => [
      ball(GREEN, [x, 0.4, 0.3], [0.18, 0.14, 0.16], { name: 'plant' }),
      ball(alternate(index, PINK, YELLOW), [x, 0.52, 0.38], 0.075, { name: 'flower' }),
    ]),
  ),
} satisfies Thing;
