import type { Thing } from '../../model.ts';
import { box, lathe, parts, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, PINE, STONE, WATER } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { wire } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['hand pump', 'village pump'],
  category: 'object',
  plan: 'prop',
  metres: 1.3,
  habitat: 'farm',
  affords: ['rooted'],
  bestYaw: 10,
  coat: [PINE],
  posedBy: { on: 'pump' },
  parts: parts(
    box(STONE, [0.2, 0.1, 0], [1.6, 0.2, 1]),
    lathe(PINE, [0, 0.2, 0], points(0.36, 0, 0.2, 0.2, 0.2, 1, 0.3, 1.1, 0.3, 1.8, 0, 2), GLOSSY),
    wire(
      PINE,
      0.11,
      [
        [0.2, 1.5, 0],
        [0.65, 1.52, 0],
        [0.78, 1.25, 0],
      ],
      { name: 'spout' },
    ),
    wire(
      INK,
      0.06,
      [
        [0, 2.2, 0],
        [-0.5, 2.1, 0],
        [-0.8, 1.5, 0],
        [-1.1, 1.1, 0],
      ],
      { name: 'handle' },
    ),
    rod(WATER, [0.78, 1.2, 0], [0.8, 0.25, 0], 0.08, { bone: 'water', gloss: 1 }),
  ),
  ...shownIn('on', 'water', [0.78, 1.2, 0]),
  sockets: { spout: { at: [0.78, 1.2, 0] } },
} satisfies Thing;
