import type { Thing } from '../../model.ts';
import { around, group, mirrored, parts } from '../../modelling/index.ts';
import { BROWN, SAND, WOOD } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['wooden box'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'room',
  affords: ['breakable'],
  coat: [WOOD, SAND],
  parts: parts(
    tile(BROWN, [0, 0.05, 0], [1.5, 0.1, 1.5]),
    around(4, () => [
      row(4, 0.35, (y) => tile(SAND, [0, 0.72 + y, 0.72], [1.5, 0.32, 0.06], { name: 'slat' })),
      row(2, 1.26, (y) => tile(WOOD, [0, 0.72 + y, 0.77], [1.5, 0.18, 0.06])),
      tile(WOOD, [0, 0.72, 0.765], [1.8, 0.17, 0.06], { turn: [0, 0, 41], name: 'brace' }),
      tile(WOOD, [0.73, 0.72, 0.73], [0.18, 1.44, 0.18]),
    ]),
    group(
      { bone: 'lid' },
      row(4, 0.41, (z) => tile(SAND, [0, 1.48, z], [1.64, 0.08, 0.38])),
      mirrored(tile(WOOD, [0.6, 1.54, 0], [0.18, 0.05, 1.6])),
    ),
  ),
  ...posedIn('open', 'lid', [0, 1.46, -0.8], { pitch: -110 }),
  sockets: {
    top: { at: [0, 1.56, 0], width: 1.4 },
    inside: { at: [0, 0.6, 0], width: 1.25 },
    grip: { at: [0, 0.7, -0.8] },
  },
} satisfies Thing;
