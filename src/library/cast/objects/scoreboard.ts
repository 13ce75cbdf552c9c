import type { Part, Thing } from '../../model.ts';
import { box, group, mirrored, parts } from '../../modelling/index.ts';
import { BLUE, INK, LIME, LIT, RED, SLATE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

const digit = (x: number, bone?: string): Part[] =>
  group(
    { at: [x, 1.85, 0.12], glow: 1.5, bone },
    row(2, 0.4, (side) => tile(YELLOW, [side, 0, 0], [0.1, 0.7, 0.03])),
    row(2, 0.6, (y) => tile(YELLOW, [0, y, 0], [0.4, 0.1, 0.03])),
  );

export default {
  synonyms: ['score board'],
  category: 'object',
  plan: 'prop',
  metres: 2.6,
  habitat: 'stadium',
  affords: ['rooted'],
  bestYaw: 10,
  parts: parts(
    mirrored(tile(SLATE, [0.9, 0.65, 0], [0.14, 1.3, 0.14])),
    box(INK, [0, 2, 0], [2.6, 1.5, 0.2]),
    row(2, 1.3, (x, index) => tile(alternate(index, RED, BLUE), [x, 2.48, 0.1], [0.95, 0.24, 0.03], LIT)),
    tile(WHITE, [0, 1.85, 0.1], [0.24, 0.08, 0.03], LIT),
    digit(0.65),
    digit(-0.65, 'nil'),
    tile(LIME, [-0.65, 1.85, 0.12], [0.13, 0.7, 0.03], { glow: 1.5, bone: 'one' }),
  ),
  ...rigged(hiddenIn('on', 'nil', [-0.65, 1.85, 0]), shownIn('on', 'one', [-0.65, 1.85, 0])),
} satisfies Thing;
