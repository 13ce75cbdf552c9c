import type { Thing } from '../../model.ts';
import { parts, rod } from '../../modelling/index.ts';
import { leaf, SWAYING } from '../../plans/props/greenery.ts';
import { BROWN, GREEN, LIME, PINE } from '../../plans/props/palette.ts';
import { alternate, row } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['cattail', 'tall grass'],
  category: 'plant',
  plan: 'prop',
  metres: 1.4,
  habitat: 'lake',
  bestYaw: 5,
  coat: [GREEN, LIME],
  affords: ['edible', 'rooted'],
  parts: parts(
    row(11, 0.15, (x, index) =>
      leaf(
        alternate(index, GREEN, LIME, PINE),
        [x, 0, (index % 3) * 0.15],
        [0.2, 1.3 + (index % 3) * 0.25],
        [0, 0, -x * 28],
      ),
    ),
    points(-0.45, 1.8, 0.05, 2.2, 0.5, 1.95).map(([x, y]) => [
      rod(PINE, [x * 0.6, 0.03, 0], [x, y + 0.2, 0], 0.025),
      rod(BROWN, [x * 0.92, y - 0.4, 0], [x, y, 0], 0.09),
    ]),
  ),
  ...SWAYING,
  sockets: { top: { at: [0.05, 2.2, 0], width: 0.6 } },
} satisfies Thing;
