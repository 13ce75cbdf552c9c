import type { Thing } from '../../model.ts';
import { around, cone, cylinder, group, parts, swing, tube } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { CREAM, RED, WHITE } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['jello', 'gelatin'],
  category: 'food',
  plan: 'prop',
  metres: 0.18,
  habitat: 'kitchen',
  affords: ['edible', 'bounces'],
  coat: [RED],
  parts: parts(
    puck(WHITE, [0, 0.05, 0], 1.1, 0.1, { name: 'plate' }),
    group(
      { bone: 'jelly', gloss: 1, glow: 0.35 },
      around(8, () =>
        tube(RED, [
          [0.58, 0.34, 0, 0.27],
          [0.36, 0.95, 0, 0.2],
        ]),
      ),
      cylinder(RED, [0, 0.6, 0], [0.6, 0.36], 1),
      cone(CREAM, [0, 1.1, 0], 0.3, 0.36, { name: 'cream' }),
    ),
  ),
  ...moving([0, 0.1, 0], 0.6, swing('jelly', 'stretch', 0.07)),
  sockets: { grip: { at: [0, 0.05, -0.8] }, top: { at: [0, 1.2, 0], width: 0.8 } },
} satisfies Thing;
