import type { Thing } from '../../model.ts';
import { ball, cylinder, group, ring, rod } from '../../modelling/index.ts';
import { BROWN, GOLD, RED, SAND, WHITE } from '../../plans/props/palette.ts';
import { alternate, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['quiver', 'quiver of arrows'],
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'forest',
  wornOn: 'back',
  coat: [BROWN],
  parts: group(
    { turn: [0, 0, -12] },
    cylinder(BROWN, [0, 0.85, 0], [0.26, 0.36], 1.6),
    [0.3, 1.6].map((y) => ring(GOLD, [0, y, 0], 0.26 + y * 0.06, 0.05)),
    row(3, 0.2, (x, index) => [
      rod(SAND, [x * 0.6, 1.5, 0], [x * 1.3, 2.4, 0], 0.03),
      ball(alternate(index, RED, WHITE), [x * 1.25, 2.25, 0], [0.11, 0.24, 0.03], { name: 'feather' }),
    ]),
  ),
  sockets: { inside: { at: [0.2, 1.1, 0], width: 0.5 }, grip: { at: [0.2, 1.1, 0.3], width: 1.6 } },
} satisfies Thing;
