import type { Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { keypad } from '../../plans/props/furnishing.ts';
import { GREEN, INK, LIME, LIT, SLATE, STEEL, TEAL, WHITE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { row, sideways, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['checkout till'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'shop',
  coat: [TEAL],
  parts: parts(
    box(SLATE, [0, 0.2, 0], [1.7, 0.4, 1.3]),
    sideways(TEAL, 0, points(-0.6, 0.4, 0.6, 0.4, -0.2, 1.1, -0.6, 1.1), 1.5),
    group({ at: [0, 0.76, 0.2], turn: [-49, 0, 0] }, keypad(WHITE, 6, 0.2)),
    box(INK, [0, 1.35, -0.4], [1, 0.45, 0.25]),
    row(3, 0.25, (x) => tile(LIME, [x, 1.35, -0.27], [0.15, 0.26, 0.02], LIT)),
    group(
      { bone: 'drawer' },
      box(STEEL, [0, 0.2, 0.15], [1.5, 0.28, 1.1]),
      row(3, 0.45, (x) => tile(GREEN, [x, 0.34, 0.25], [0.34, 0.04, 0.6], { name: 'money' })),
    ),
  ),
  ...posedIn('open', 'drawer', [0, 0.2, 0], { z: 0.5 }),
  sockets: { inside: { at: [0, 0.2, 0.3], bone: 'drawer', width: 0.6 } },
} satisfies Thing;
