import type { Thing, TubePoint } from '../../model.ts';
import { parts, repeat, tube } from '../../modelling/index.ts';
import { leaf, SWAYING } from '../../plans/props/greenery.ts';
import { BROWN, GREEN, LIME, PINE } from '../../plans/props/palette.ts';
import { alternate, dome } from '../../plans/props/solids.ts';

const TWIST = Array.from({ length: 13 }, (_, step): TubePoint => [
  Math.sin(step * 1.2) * 0.16,
  0.15 + step * 0.3,
  Math.cos(step * 1.2) * 0.16,
  0.17 - step * 0.009,
]);

export default {
  synonyms: ['vine'],
  category: 'plant',
  plan: 'prop',
  metres: 6,
  habitat: 'garden',
  bestYaw: 5,
  coat: [GREEN, LIME],
  affords: ['edible', 'rooted'],
  parts: parts(
    dome(BROWN, [0, 0, 0], 0.6, 0.2),
    tube(GREEN, TWIST, { name: 'stem' }),
    tube(PINE, TWIST, { turn: [0, 180, 0], name: 'stem' }),
    repeat(8, (index) =>
      leaf(
        alternate(index, LIME, GREEN),
        [0, 0.6 + index * 0.42, 0.1],
        [0.62, 0.95],
        [15, 0, index % 2 ? 65 : -65],
      ),
    ),
  ),
  ...SWAYING,
  sockets: { top: { at: [0, 3.75, 0], width: 0.8 } },
} satisfies Thing;
