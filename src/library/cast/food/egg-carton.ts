import type { Thing } from '../../model.ts';
import { ball, box, cylinder, parts } from '../../modelling/index.ts';
import { CREAM, STONE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['carton of eggs', 'egg box', 'box of eggs'],
  category: 'food',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  affords: ['breakable'],
  coat: [STONE],
  parts: parts(
    row(3, 0.56, (x) =>
      [-0.28, 0.28].map((z) => [
        cylinder(STONE, [x, 0.18, z], [0.18, 0.3], 0.36),
        ball(CREAM, [x, 0.5, z], [0.23, 0.3, 0.23], { name: 'egg' }),
      ]),
    ),
    box(STONE, [0, 0.36, 0], [1.85, 0.08, 1.25]),
    box(STONE, [0, 1, -0.8], [1.85, 1.25, 0.42], { bone: 'lid' }),
  ),
  ...posedIn('shut', 'lid', [0, 0.4, -0.6], { pitch: 90 }),
  sockets: { inside: { at: [0, 0.4, 0], width: 1.4 } },
} satisfies Thing;
