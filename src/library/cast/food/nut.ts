import type { Thing } from '../../model.ts';
import { around, ball, group, lathe, rod } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, COCOA, CREAM, GLOSSY, WOOD } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';

export default {
  synonyms: ['acorn', 'hazelnut'],
  category: 'food',
  plan: 'prop',
  metres: 0.07,
  habitat: 'woods',
  coat: [WOOD],
  affords: ['edible', 'rolls'],
  posedBy: { open: 'crack crack_open split break_open' },
  parts: group(
    { turn: [0, 0, -14] },
    lathe(WOOD, [0, 0, 0], curved([0, 0], [0.1, 0.1], [0.58, 0.35], [0.56, 1.1]), GLOSSY),
    ball(CREAM, [0, 1.05, 0], [0.46, 0.42, 0.46], { name: 'kernel' }),
    group(
      { bone: 'cap' },
      lathe(BROWN, [0, 0.92, 0], [[0, 0], ...curved([0.6, 0], [0.74, 0.15], [0.5, 0.48], [0, 0.52])], {
        name: 'cap',
      }),
      around(9, () => ball(COCOA, [0, 1.14, 0.62], 0.06, { name: 'cap' })),
      rod(COCOA, [0, 1.4, 0], [0.08, 1.7, 0], 0.07, { name: 'stem' }),
    ),
  ),
  ...posedIn('open', 'cap', [-0.35, 1.1, 0], { roll: 115 }),
  sockets: { grip: { at: [0.15, 0.6, -0.45] } },
} satisfies Thing;
