import type { Thing } from '../../model.ts';
import { parts, ring } from '../../modelling/index.ts';
import { BROWN, CREAM, RED, SAND, WOOD } from '../../plans/props/palette.ts';
import { alternate, hoop, puck, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['pier', 'jetty', 'wharf', 'quay', 'boardwalk'],
  category: 'building',
  plan: 'prop',
  metres: 4,
  habitat: 'lake',
  bestYaw: 15,
  coat: [WOOD],
  parts: parts(
    row(9, 0.42, (x, index) =>
      tile(alternate(index, WOOD, SAND), [x, 0.5, 0], [0.38, 0.1, 1.5], { name: 'plank' }),
    ),
    row(3, 1.75, (x) =>
      [-0.75, 0.75].map((z) => [
        puck(BROWN, [x, 0.42, z], 0.11, 0.84, { name: 'post' }),
        ring(CREAM, [x, 0.68, z], 0.12, 0.03),
      ]),
    ),
    hoop(RED, [0, 0.36, 0.9], 0.2, 0.07, { name: 'life ring' }),
  ),
  sockets: { top: { at: [0, 0.55, 0], width: 3.2 } },
} satisfies Thing;
