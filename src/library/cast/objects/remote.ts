import type { Thing } from '../../model.ts';
import { ball, box, group, repeat } from '../../modelling/index.ts';
import { BLUE, GREEN, RED, SLATE, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { disc, hoop, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['remote control', 'tv remote'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'room',
  bestYaw: 12,
  coat: [SLATE],
  parts: group(
    { turn: [-12, 0, -14] },
    box(SLATE, [0, 1.1, 0], [0.72, 2.2, 0.26], { round: 0.13, gloss: 0.5 }),
    ball(RED, [0, 2.2, 0], [0.1, 0.07, 0.07], { glow: 1.5 }),
    group(
      { name: 'button' },
      disc(RED, [-0.18, 1.95, 0.13], 0.09, 0.07, { glow: 0.6 }),
      disc(STEEL, [0.18, 1.95, 0.13], 0.065, 0.07),
      hoop(STEEL, [0, 1.52, 0.13], 0.19, 0.055),
      disc(WHITE, [0, 1.52, 0.13], 0.08, 0.08),
      [RED, GREEN, YELLOW, BLUE].map((paint, index) =>
        tile(paint, [index * 0.145 - 0.22, 1.13, 0.13], [0.11, 0.08, 0.06]),
      ),
      repeat(4, (line) =>
        row(3, 0.19, (x) => disc(WHITE, [x, 0.3 + line * 0.2, 0.13], 0.062, 0.07, { sides: 10 })),
      ),
    ),
  ),
  sockets: { grip: { at: [0.12, 0.5, -0.1] } },
} satisfies Thing;
