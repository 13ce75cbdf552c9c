import type { Thing } from '../../model.ts';
import { box, mirrored, parts, ring } from '../../modelling/index.ts';
import { BLUE, WHITE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cool box', 'ice chest'],
  category: 'object',
  plan: 'prop',
  metres: 0.65,
  habitat: 'beach',
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 0.5, 0], [1.8, 1, 1.1]),
    box(WHITE, [0, 1.1, 0], [1.9, 0.26, 1.2], { bone: 'lid' }),
    tile(WHITE, [0, 0.85, 0.57], [0.26, 0.26, 0.06], { name: 'latch' }),
    mirrored(ring(WHITE, [0.9, 0.75, 0], 0.28, 0.05, { name: 'handle' })),
  ),
  ...posedIn('open', 'lid', [0, 1, -0.58], { pitch: -100 }),
  sockets: { inside: { at: [0, 0.6, 0], width: 1.2 }, top: { at: [0, 1.23, 0], width: 1.4 } },
} satisfies Thing;
