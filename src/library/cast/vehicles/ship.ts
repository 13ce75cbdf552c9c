import type { Thing } from '../../model.ts';
import { box, cylinder, group, parts, repeat } from '../../modelling/index.ts';
import { pennant } from '../../plans/props/architecture.ts';
import { hull } from '../../plans/props/boats.ts';
import { BLUE, INK, LAMPLIGHT, NAVY, RED, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, puck, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cruise ship', 'ocean liner', 'steamship'],
  category: 'vehicle',
  plan: 'prop',
  metres: 120,
  habitat: 'ocean',
  natural: 'sail',
  bestYaw: 65,
  riderAction: 'idle',
  coat: [NAVY],
  parts: parts(
    hull(NAVY, WHITE, [1.05, 0.7, 3.7], RED),

    row(8, 0.32, (z) =>
      cylinder(LAMPLIGHT, [0, -0.15, z - 0.1], 0.05, 1.1, {
        turn: ACROSS,
        glow: 1,
        sides: 8,
        name: 'porthole',
      }),
    ),
    repeat(3, (deck) => [
      box(WHITE, [0, 0.14 + deck * 0.24, -0.3], [0.86 - deck * 0.1, 0.26, 2.5 - deck * 0.4], {
        round: 0.06,
        name: 'deck',
      }),
      row(8 - deck, 0.26, (z) =>
        tile(BLUE, [0, 0.16 + deck * 0.24, z - 0.3], [0.88 - deck * 0.1, 0.09, 0.16], {
          glow: 0.5,
          name: 'window',
        }),
      ),
    ]),
    row(3, 0.52, (z) =>
      group(
        { at: [0, 0.72, z - 0.3], turn: [-8, 0, 0], name: 'funnel' },
        cylinder(RED, [0, 0.2, 0], 0.16, 0.44),
        puck(INK, [0, 0.45, 0], 0.17, 0.13),
      ),
    ),
    pennant(RED, [0, 0, 1.4], 0.5),
  ),
  sockets: { seat: { at: [0, 0.05, 1.2], width: 0.45 }, top: { at: [0, 0.03, 1.2], width: 0.45 } },
} satisfies Thing;
