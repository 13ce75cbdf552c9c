import type { Thing } from '../../model.ts';
import { ball, parts, repeat, slab, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, SKY, WHITE } from '../../plans/props/palette.ts';
import { TERRAIN } from '../../plans/props/terrain.ts';
import { points } from '../../scenery/blocks.ts';

const BACK = curved([-3.4, 0], [-2, 0.4], [-2.4, 3.8], [0, 3.6]);
const LIP = curved([0, 3.6], [1, 3.5], [1.4, 2.8], [1, 2.3]);
const FACE = curved([1, 2.3], [-1.6, 3.6], [-1.4, 0.2], [3.4, 0]);

export default {
  ...TERRAIN,
  synonyms: ['sea wave', 'tidal wave'],
  metres: 6,
  habitat: 'beach',
  affords: ['surges'],
  coat: [BLUE, SKY],
  parts: parts(
    slab([BLUE, SKY], [0, 0, -0.6], [...BACK, ...LIP.slice(1), ...FACE.slice(1)].reverse(), 2.6, {
      gloss: 1,
      glow: 0.15,
      name: 'water',
    }),
    repeat(4, (rank) =>
      points(-0.6, 3.55, 0.1, 3.6, 0.8, 3.3, 1.15, 2.75, 1.05, 2.3, 3.1, 0.2).map(([x, y], index) =>
        ball(WHITE, [x, y, 0.6 - rank * 0.8], (rank + index) % 2 ? 0.3 : 0.4, { bone: 'foam', name: 'foam' }),
      ),
    ),
  ),
  ...moving([0, 2, 0], 0.8, swing('foam', 'scale', 0.04)),
} satisfies Thing;
