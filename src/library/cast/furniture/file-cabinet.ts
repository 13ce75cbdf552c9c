import type { Part, Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { BLUE, INK, RED, SLATE, STEEL, STONE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

const front = (y: number): Part[] => [
  box(STEEL, [0, y, 0.57], [0.92, 0.62, 0.07]),
  tile(WHITE, [0, y + 0.13, 0.61], [0.36, 0.15, 0.02], { name: 'label' }),
  box(INK, [0, y - 0.1, 0.63], [0.44, 0.08, 0.1], { name: 'handle' }),
];

export default {
  synonyms: ['filing cabinet'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.3,
  habitat: 'office',
  affords: ['rooted'],
  bestYaw: 42,
  coat: [STONE],
  parts: parts(
    box(STONE, [0, 1.12, 0], [1.08, 2.24, 1.1], { round: 0.05 }),
    front(0.42),
    front(1.12),
    tile(INK, [0, 1.82, 0.55], [0.86, 0.56, 0.02], { name: 'inside' }),
    group(
      { bone: 'drawer' },
      front(1.82),
      tile(SLATE, [0, 1.68, 0.03], [0.82, 0.3, 1]),
      row(4, 0.22, (z, file) =>
        tile(alternate(file, YELLOW, RED, WHITE, BLUE), [0, 1.9, z], [0.72, 0.44, 0.1], { name: 'folder' }),
      ),
    ),
  ),
  ...posedIn('open', 'drawer', [0, 1.8, 0], { z: 0.42 }),
  sockets: { top: { at: [0, 2.24, 0], width: 1 }, inside: { at: [0, 1.6, 0.2], bone: 'drawer', width: 0.6 } },
} satisfies Thing;
