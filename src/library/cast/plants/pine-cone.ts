import type { Thing } from '../../model.ts';
import { around, ball, group, parts } from '../../modelling/index.ts';
import { BROWN, COCOA, WOOD } from '../../plans/props/palette.ts';

export default {
  synonyms: ['pinecone'],
  category: 'plant',
  plan: 'prop',
  metres: 0.12,
  habitat: 'woods',
  coat: [BROWN, WOOD],
  affords: ['edible', 'rolls'],
  parts: parts(
    ball(COCOA, [0, 0.85, 0], [0.42, 0.85, 0.42]),
    [0.3, 0.44, 0.47, 0.42, 0.3, 0.14].map((out, tier) =>
      group(
        { turn: [0, tier * 26, 0] },
        around(7, () =>
          ball([BROWN, WOOD], [0, 0.22 + tier * 0.28, out], [0.2, 0.09, 0.27], {
            turn: [-32, 0, 0],
            name: 'scale',
          }),
        ),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.7, -0.3] } },
} satisfies Thing;
