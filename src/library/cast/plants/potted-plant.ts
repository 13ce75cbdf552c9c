import type { Thing } from '../../model.ts';
import { around, group, parts, rod, swing } from '../../modelling/index.ts';
import { flowerpot, leaf } from '../../plans/props/greenery.ts';
import { moving } from '../../plans/props/moving.ts';
import { GREEN, LIME, PINE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['houseplant', 'house plant', 'pot plant', 'plant'],
  category: 'plant',
  plan: 'prop',
  metres: 0.7,
  habitat: 'room',
  affords: ['edible'],
  coat: [GREEN],
  parts: parts(
    flowerpot(),
    group(
      { at: [0, 0.7, 0], bone: 'leaves' },
      around(6, () => [
        rod(PINE, [0, 0, 0], [0, 0.35, 0.25], 0.03),
        leaf(GREEN, [0, 0.32, 0.22], [0.52, 0.9], [50, 0, 0]),
      ]),
      group(
        { turn: [0, 30, 0] },
        around(4, () => [
          rod(PINE, [0, 0, 0], [0, 0.7, 0.14], 0.03),
          leaf([GREEN, LIME], [0, 0.62, 0.12], [0.52, 0.95], [20, 0, 0]),
        ]),
      ),
    ),
  ),
  ...moving([0, 0.7, 0], 4, swing('leaves', 'roll', 3)),
  sockets: { grip: { at: [0, 0.35, -0.45] } },
} satisfies Thing;
