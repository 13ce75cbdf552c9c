import type { Thing } from '../../model.ts';
import { ball, box, group, parts } from '../../modelling/index.ts';
import { BROWN, COCOA, GOLD, RED, STEEL } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['chocolate bar', 'candy bar'],
  category: 'food',
  plan: 'prop',
  metres: 0.16,
  habitat: 'kitchen',
  affords: ['edible', 'breakable'],
  flat: true,
  bestYaw: 12,
  coat: [RED],
  parts: parts(
    tile(COCOA, [0, 1, 0], [1.1, 1.95, 0.12]),
    row(3, 0.35, (x) =>
      row(5, 0.38, (y) => box(BROWN, [x, 1 + y, 0.06], [0.28, 0.3, 0.12], { name: 'square' })),
    ),
    group(
      { bone: 'wrapper' },
      box(RED, [0, 0.5, 0.02], [1.2, 1, 0.28]),
      tile(STEEL, [0, 1.02, 0.02], [1.26, 0.2, 0.3], { turn: [0, 0, 8], gloss: 1 }),
      ball(GOLD, [0, 0.48, 0.16], [0.4, 0.2, 0.02]),
    ),
  ),
  ...hiddenIn('open', 'wrapper', [0, 0, 0]),
  sockets: { grip: { at: [0, 0.4, -0.1] } },
} satisfies Thing;
