import type { Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { hull } from '../../plans/props/boats.ts';
import { CRIMSON, NAVY, ORANGE, RED, SKY, TEAL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cargo ship', 'container ship', 'freighter'],
  category: 'vehicle',
  plan: 'prop',
  metres: 16,
  habitat: 'harbour',
  natural: 'sail',
  bestYaw: 65,
  coat: [NAVY],
  parts: parts(
    group({ at: [0, 0.42, 0] }, hull(NAVY, WHITE, [1.3, 0.42, 4.1], CRIMSON)),
    row(3, 0.72, (z, index) =>
      [0, 1].map((tier) =>
        box(
          alternate(index + tier * 2, RED, YELLOW, TEAL, ORANGE),
          [0, 0.62 + tier * 0.36, z],
          [0.85, 0.34, 0.68],
          { name: 'container' },
        ),
      ),
    ),
    box(WHITE, [0, 0.95, -1.55], [0.9, 1.05, 0.5], { name: 'bridge' }),
    tile(SKY, [0, 1.28, -1.52], [0.93, 0.16, 0.48], { glow: 0.5 }),
  ),
  sockets: { top: { at: [0, 1.15, 0], width: 1.4 } },
} satisfies Thing;
