import type { Thing } from '../../model.ts';
import { around, ball, group, parts, rod } from '../../modelling/index.ts';
import { GREEN, LIME } from '../../plans/props/palette.ts';

export default {
  synonyms: ['cabbage'],
  category: 'food',
  plan: 'prop',
  metres: 0.22,
  habitat: 'kitchen',
  affords: ['edible', 'rolls'],
  coat: [LIME, GREEN],
  parts: parts(
    ball(['#d6f0a0', LIME], [0, 0.75, 0], 0.66),
    around(6, (leaf) =>
      group(
        { at: [0, 0.6, 0.58], turn: [leaf % 2 ? 32 : 12, 0, 0], name: 'leaf' },
        ball([LIME, GREEN], [0, 0, 0], [0.52, 0.6, 0.16]),
        rod('#d6f0a0', [0, -0.45, 0.11], [0, 0.3, 0.15], 0.03),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.6, 0] } },
} satisfies Thing;
