import type { Thing } from '../../model.ts';
import { box, lathe, parts } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { CRIMSON, RED, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'office',
  coat: [RED],
  parts: parts(
    tile(CRIMSON, [0, 0.06, 0], [1.2, 0.12, 0.8]),
    box(WOOD, [0, 0.3, 0], [1.35, 0.36, 0.92]),
    lathe(
      RED,
      [0, 0.48, 0],
      curved([0.3, 0], [0.1, 0.3], [0.15, 0.55], [0.42, 0.75], [0.32, 1.1], [0, 1.12]),
      { gloss: 0.8, name: 'handle' },
    ),
  ),
  sockets: { grip: { at: [0, 1.2, 0] }, spout: { at: [0, 0, 0] } },
} satisfies Thing;
