import type { Thing } from '../../model.ts';
import { ball, box, group, parts, slab, starOutline } from '../../modelling/index.ts';
import { BLUE, CREAM, RED, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { hoop, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['lunch box', 'bento box'],
  category: 'object',
  plan: 'prop',
  metres: 0.26,
  habitat: 'classroom',
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 0.35, 0], [1.8, 0.7, 1.15], { round: 0.14, gloss: 0.7 }),
    tile(CREAM, [0, 0.7, 0], [1.55, 0.02, 0.9]),
    ball(RED, [-0.45, 0.72, 0], 0.22, { name: 'apple' }),
    slab(YELLOW, [0, 0.36, 0.58], starOutline(5, 0.26, 0.12), 0.02),
    group(
      { bone: 'lid' },
      box(YELLOW, [0, 0.85, 0], [1.86, 0.3, 1.2], { round: 0.13, gloss: 0.7 }),
      hoop(RED, [0, 1, 0], 0.32, 0.06, { arc: 180, name: 'handle' }),
    ),
  ),
  ...posedIn('open', 'lid', [0, 0.7, -0.6], { pitch: -110 }),
  sockets: {
    inside: { at: [0.2, 0.55, 0], width: 1.2 },
    top: { at: [0, 1, 0], width: 1.4 },
    grip: { at: [0, 1.3, 0] },
  },
} satisfies Thing;
