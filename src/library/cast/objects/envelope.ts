import type { Thing } from '../../model.ts';
import { group, mirrored, parts, slab } from '../../modelling/index.ts';
import { CREAM, NAVY, RED, SAND, WHITE } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { disc, row, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['letter', 'mail'],
  category: 'object',
  plan: 'prop',
  metres: 0.24,
  affords: ['writable'],
  habitat: 'room',
  bestYaw: 10,
  flat: true,
  coat: [CREAM, SAND],
  parts: parts(
    tile(CREAM, [0, 0.6, 0], [1.8, 1.2, 0.06]),
    mirrored(tile(SAND, [0.55, 0.3, 0.03], [0.88, 0.03, 0.02], { turn: [0, 0, -40], name: 'fold' })),
    group(
      { bone: 'letter' },
      tile(WHITE, [0, 0.6, 0], [1.5, 1.1, 0.03], { glow: 0.3 }),
      row(4, 0.2, (y) => tile(NAVY, [0, 0.68 + y, 0.016], [1.15, 0.07, 0.01])),
    ),
    group(
      { bone: 'flap' },
      slab(SAND, [0, 0, 0.045], points(-0.9, 1.2, 0, 0.48, 0.9, 1.2), 0.03),
      disc(RED, [0, 0.56, 0.07], 0.16, 0.05, { gloss: 0.7, name: 'seal' }),
    ),
  ),
  ...rigged(
    posedIn('open', 'flap', [0, 1.2, 0], { pitch: -195 }),
    posedIn('open', 'letter', [0, 0.6, 0], { y: 0.72 }),
  ),
  sockets: { grip: { at: [0, 0.2, -0.06] }, inside: { at: [0, 0.5, 0], width: 1.2 } },
} satisfies Thing;
