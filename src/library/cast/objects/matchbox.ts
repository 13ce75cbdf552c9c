import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts, slab } from '../../modelling/index.ts';
import { leafOutline } from '../../plans/props/outlines.ts';
import { COCOA, NAVY, RED, SAND, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['box of matches'],
  category: 'object',
  plan: 'prop',
  metres: 0.1,
  habitat: 'kitchen',
  bestYaw: 15,
  coat: [YELLOW],
  parts: parts(
    box(YELLOW, [0, 0.7, 0], [1.1, 1.4, 0.45], { round: 0.03 }),
    mirrored(tile(COCOA, [0.55, 0.7, 0], [0.02, 1.25, 0.32], { name: 'striker' })),
    slab(RED, [0, 0.3, 0.23], leafOutline(0.55, 0.85), 0.02, { name: 'label' }),
    group(
      { bone: 'tray' },
      tile(NAVY, [0, 1.05, -0.1], [0.98, 1.4, 0.16]),
      row(4, 0.22, (x) => [
        tile(SAND, [x, 1, 0.05], [0.11, 1.2, 0.11], { name: 'match' }),
        ball(RED, [x, 1.6, 0.05], [0.1, 0.13, 0.1]),
      ]),
    ),
  ),
  ...posedIn('open', 'tray', [0, 1, 0], { y: 0.38 }),
  sockets: { grip: { at: [0, 0.5, -0.22] }, inside: { at: [0, 0.6, 0], width: 0.7 } },
} satisfies Thing;
