import type { Thing } from '../../model.ts';
import { ball, cylinder, parts, repeat } from '../../modelling/index.ts';
import { BROWN, COCOA, SAND, WOOD } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['dam'],
  category: 'building',
  plan: 'prop',
  metres: 3,
  habitat: 'lake',
  bestYaw: 10,
  coat: [WOOD, BROWN],
  parts: parts(
    ball(COCOA, [0, 0.35, 0], [1.5, 0.55, 0.5]),
    repeat(22, (log) =>
      cylinder(
        alternate(log, WOOD, BROWN, SAND),
        [((log * 5) % 7) * 0.26 - 0.78, 0.2 + log * 0.036, 0.55 - log * 0.024],
        0.08,
        1.7 - log * 0.02,
        { turn: [0, (log % 3) * 12 - 12, 90 + ((log * 7) % 5) * 6 - 12], sides: 7, name: 'log' },
      ),
    ),
  ),
  sockets: { top: { at: [0, 1, 0], width: 1.6 } },
} satisfies Thing;
