import fountain from '../cast/buildings/fountain.ts';
import bench from '../cast/furniture/bench.ts';
import { patch, puddle } from '../scenery/blocks.ts';
import { landmark, still } from '../scenery/borrow.ts';
import { broadleaf, treeline } from '../scenery/broadleaf.ts';
import { distantTowers } from '../scenery/distant-towers.ts';
import { flanks, put, set, spot } from '../scenery/layout.ts';
import { LAWN, motes, outdoors } from '../scenery/outdoors.ts';
import { flowerBeds } from '../scenery/plants.ts';
import { streetLamp } from '../scenery/road.ts';
import type { World } from '../world.ts';

export default {
  ...outdoors('day'),
  places: [
    'central park',
    'playground',
    'campus',
    'plaza',
    'backyard',
    'yard',
    'promenade',
    'skate park',
    'schoolyard',
  ],
  hints: ['autumn', 'stroll', 'jog', 'jogging', 'barbecue', 'fountain'],
  ground: { colors: LAWN },
  scenery: [
    set('park', [
      put(
        'path',
        [0, -3.5],
        puddle('#c4b08a', [0, 0.01, 0], [8.3, 4.9]),
        puddle('#ecdcb8', [0, 0.03, 0], [8, 4.6]),
        patch('#ecdcb8', [0, 0.02, -20], [3.6, 34]),
        patch('#ecdcb8', [0, 0.02, 0], [90, 3.4]),
      ),
      put('bench', [-6, -10.4, 22], still(bench, 2.1)),
      distantTowers,
    ]),
    landmark('fountain', fountain, spot(6.8, -14, 4.6)),
    {
      name: 'street lamp',
      model: streetLamp('#2c4048', '#fff0c0'),
      marks: [spot(-4.8, -11.5, 0.85), spot(11, -7, 0.85), spot(3, -24, 0.85), spot(-17, -6.5, 0.85)],
    },
    {
      name: 'tree',
      model: broadleaf(),
      marks: [spot(-9.6, -15, 1.15), spot(14, -16, 1.2, 90, '#ffb03a'), spot(-8, -24, 0.9, 40, '#ff8a4a')],
      scatter: flanks({ count: 5, x: [12, 34], z: [-30, -9], scale: [0.8, 1.15] }),
    },
    treeline(-42),
    flowerBeds(
      ...flanks({
        count: 14,
        x: [4, 15],
        z: [-12, -9],
        scale: [1, 1.5],
        tints: ['#ff6a8a', '#ffd84a', '#ffffff'],
      }),
    ),
  ],
  particles: motes('#ffd27a', '#ffffff'),
} satisfies World;
