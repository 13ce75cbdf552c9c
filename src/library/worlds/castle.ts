import castle from '../cast/buildings/castle.ts';
import tower from '../cast/buildings/tower.ts';
import type { Model } from '../model.ts';
import { parts, repeat, starOutline } from '../modelling/index.ts';
import { block, decal, pane, patch, points } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { treeline } from '../scenery/broadleaf.ts';
import { flanks, put, row, set, spot, vary } from '../scenery/layout.ts';
import { GREEN_HILLS, LAWN, motes, outdoors } from '../scenery/outdoors.ts';
import { bush, grass } from '../scenery/plants.ts';
import type { World } from '../world.ts';

const STONE = ['#8d8aa8', '#d8d0d4'] as const;

const rampart: Model = {
  parts: parts(
    block(STONE, [0, 0, 0], [12, 3.4, 1.2]),
    row(8, 1.5, () => block(STONE[1], [0, 3.4, 0], [0.85, 0.7, 1.2])),
    row(9, 1.25, (index) => pane('#9a94ae', [0, 0.5 + vary(index) * 2.4, 0.62], [0.8, 0.36])),
    row(2, 5, () => [
      decal('#d63a4a', [0, 3.1, 0.66], points(-0.55, 0, -0.55, -1.8, 0, -2.3, 0.55, -1.8, 0.55, 0)),
      decal('#ffd24a', [0, 2.2, 0.68], starOutline(4, 0.42, 0.2)),
    ]),
  ),
};

export default {
  ...outdoors('day'),
  places: [
    'fortress',
    'fort',
    'citadel',
    'kingdom',
    'courtyard',
    'stronghold',
    'camelot',
    'hogwarts',
    'chateau',
    'battlefield',
  ],
  hints: ['medieval', 'fairy tale', 'fairytale', 'joust', 'siege', 'moat', 'middle ages'],
  ground: { colors: LAWN },
  ridges: GREEN_HILLS,
  scenery: [
    landmark('castle', castle, spot(-9, -35, 12.5, 15)),
    landmark('tower', tower, spot(-17, -18, 8), spot(6.5, -20, 8), spot(17, -18, 8)),
    {
      name: 'wall',
      model: rampart,
      marks: [
        spot(-10, -21, 1, 10),
        spot(10.5, -20, 1, -10),
        spot(-22, -15, 1, 35),
        spot(22, -15, 1, -35),
        spot(-31, -7, 1, 48),
        spot(31, -7, 1, -48),
      ],
    },
    set(
      'path',
      put(
        'path',
        [0, 0],
        patch('#b8a888', [0, 0.01, -10], [5.4, 44]),
        repeat(24, (course) =>
          row(3 + (course % 2), 1.25, (index) =>
            patch(
              vary(index + course * 4) < 0.5 ? '#d9ccb0' : '#cabca0',
              [0, 0.03, 8 - course * 1.25],
              [1.12, 1.12],
            ),
          ),
        ),
      ),
    ),
    {
      name: 'bush',
      model: bush('#2f7d4c', '#6cbb4f'),
      scatter: flanks({ count: 4, x: [7, 22], z: [-14, -7], scale: [0.5, 0.9] }),
    },
    treeline(-52),
    {
      name: 'grass',
      model: grass('#4c9f45', '#b5e563'),
      scatter: flanks({ count: 20, x: [3, 14], z: [-12, 4], scale: [0.6, 1], anywhere: true }),
    },
  ],
  particles: motes('#fff2a8'),
} satisfies World;
