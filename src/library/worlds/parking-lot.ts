import { block, decal, pane, patch, points, arc } from '../scenery/blocks.ts';
import { treeline } from '../scenery/broadleaf.ts';
import { distantTowers } from '../scenery/distant-towers.ts';
import { cycle, put, row, set, spot } from '../scenery/layout.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { parkedCar } from '../scenery/parked-car.ts';
import type { World } from '../world.ts';

const BAY = 3.8;
const PAINTS = ['#e8433f', '#3584e8', '#ffcf3a', '#f6f5f2', '#27b8ae', '#ff8c2b', '#8b5cd9'] as const;
const LETTER_P = [
  ...points(-0.55, -0.9, -0.2, -0.9, -0.2, -0.2),
  ...arc(0.55, 6, -90, 90, 0.35),
  ...points(-0.55, 0.9),
];

/** Cars in the bays that are `taken`, counted from the middle of the row at `z`. */
const rank = (z: number, ...taken: number[]) =>
  taken.map((bay, index) => spot(bay * BAY, z, 1, 0, cycle(PAINTS, index - z)));

export default {
  ...outdoors('day', 160),
  places: ['car park', 'carpark', 'parking garage', 'parking space', 'car lot'],
  hints: [],
  ground: { colors: ['#5c6278', '#50566c'] },
  scenery: [
    set('parking lot', [
      [-2, -12, -23].map((z) =>
        put(
          'bay',
          [0, z],
          row(16, BAY, () => patch('#ffffff', [0, 0.02, 0], [0.16, 5.6])),
        ),
      ),
      put(
        'parking sign',
        [5.7, -16],
        block('#8a94a8', [0, 0, -0.15], [0.2, 5, 0.2]),
        block('#ffffff', [0, 3.6, 0], [2.5, 2.5, 0.1]),
        pane('#2466d8', [0, 4.85, 0.07], [2.3, 2.3]),
        decal('#ffffff', [0, 4.85, 0.09], LETTER_P),
        decal('#2466d8', [-0.12, 4.85, 0.11], arc(0.3, 6, -90, 90, 0.35)),
      ),
      [-21, -6, 21].map((x) =>
        put(
          'lamp post',
          [x, -18],
          block('#8a94a8', [0, 0, 0], [0.2, 7, 0.2]),
          block('#e8ecf4', [0, 7, 0], [2.6, 0.22, 0.6]),
        ),
      ),
      distantTowers,
    ]),
    {
      name: 'parked car',
      model: parkedCar(),
      marks: [...rank(-12, -5, -4, -3, -2, -1, 1, 2, 4, 5), ...rank(-23, -7, -5, -4, -2, 0, 1, 3, 4, 6)],
    },
    treeline(-42),
  ],
  particles: motes('#fff4d8'),
} satisfies World;
