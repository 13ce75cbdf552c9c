import type { Thing } from '../../model.ts';
import { around, box, cylinder, group, parts, ring } from '../../modelling/index.ts';
import { INK, LIME, RED, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { dome, puck, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['red button', 'buzzer'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'room',
  affords: ['rooted'],
  coat: [RED],
  posedBy: { on: 'press push hit tap' },
  parts: parts(
    box(YELLOW, [0, 0.3, 0], [1.5, 0.6, 1.5]),
    around(4, () =>
      row(3, 0.42, (x) =>
        tile(INK, [x, 0.3, 0.75], [0.16, 0.44, 0.02], { turn: [0, 0, -25], name: 'stripe' }),
      ),
    ),
    puck(STEEL, [0, 0.66, 0], 0.62, 0.16),
    group(
      { bone: 'button', gloss: 0.8 },
      cylinder(RED, [0, 0.85, 0], 0.5, 0.4),
      dome(RED, [0, 1.05, 0], 0.5, 0.2),
    ),
    ring(LIME, [0, 0.76, 0], 0.6, 0.08, { glow: 2, halo: 1, bone: 'light' }),
  ),
  ...rigged(posedIn('on', 'button', [0, 0.8, 0], { y: -0.25 }), shownIn('on', 'light', [0, 0.7, 0])),
  sockets: { top: { at: [0, 1.25, 0], width: 0.9 } },
} satisfies Thing;
