import bench from '../cast/furniture/bench.ts';
import suitcase from '../cast/objects/suitcase.ts';
import { archway, block, circle, decal, gable, patch, points, post } from '../scenery/blocks.ts';
import { still } from '../scenery/borrow.ts';
import { treeline } from '../scenery/broadleaf.ts';
import { put, row, set } from '../scenery/layout.ts';
import { GREEN_HILLS, motes, outdoors } from '../scenery/outdoors.ts';
import { wallClock } from '../scenery/wall-clock.ts';
import type { World } from '../world.ts';

const IRON = '#24584f';

export default {
  ...outdoors('day'),
  places: [
    'train station',
    'railway station',
    'railway',
    'railroad',
    'train track',
    'subway',
    'metro',
    'station platform',
    'train platform',
    'depot',
  ],
  hints: ['rail', 'commuter', 'timetable'],
  ground: { colors: ['#a89c8c', '#7c9060'] },
  ridges: GREEN_HILLS,
  scenery: [
    set('station', [
      put(
        'track',
        [0, -3.1],
        row(8, 16, () => patch('#8a8088', [0, 0.01, 0], [16, 5])),
        row(70, 1.3, () => patch('#5c4030', [0, 0.03, 0], [0.5, 3.8])),
        [-1.2, 1.2].map((z) => block('#dce2ec', [0, 0, z], [120, 0.1, 0.16])),
      ),
      put(
        'platform',
        [0, -16],
        block(['#7d7480', '#d8ccbc'], [0, 0, 0], [70, 0.8, 8]),
        patch('#ffd23f', [0, 0.82, 3.6], [70, 0.4]),
      ),
      put(
        'station house',
        [0, -20],
        block(['#a8483a', '#cf6a4a'], [0, 0, 0], [36, 8, 3]),
        block('#4a5068', [0, 8, 0], [38, 2, 5], { taper: [0.92, 0.1] }),
        gable('#f5e6cc', [0, 8, 1.8], [10, 3, 2]),
        row(9, 3.8, () => [
          decal('#f5e6cc', [0, 0.8, 1.52], archway(2.4, 4.4)),
          decal(['#ffd98a', '#5a88b8'], [0, 0.8, 1.54], archway(1.9, 4.1), { glow: 0.4 }),
        ]),
      ),
      put(
        'canopy',
        [0, -15.5],
        block(IRON, [0, 6.4, -1], [40, 0.3, 5]),
        row(44, 0.9, () =>
          decal('#f5e6cc', [0, 6.4, 1.5], points(-0.45, 0, -0.45, -0.3, 0, -0.6, 0.45, -0.3, 0.45, 0)),
        ),
        row(4, 11, () => post(IRON, [0, 0.8, 1], 0.16, 5.6)),
      ),
      put('clock', [-7.6, -14], wallClock(4.9)),
      put('bench', [8.4, -15], still(bench, 1.8, 0.8)),
      put('luggage', [-9.6, -13.4], still(suitcase, 1.5, 0.8)),
      put(
        'signal',
        [10.5, -8.6],
        block('#3d3a48', [0, 0, 0], [0.16, 4, 0.16]),
        block('#3d3a48', [0, 3.4, 0], [0.7, 1.4, 0.4]),
        decal('#ff4a4a', [0, 4.4, 0.22], circle(0.22), { glow: 1.4, halo: 0.8 }),
        decal('#2a7a4a', [0, 3.8, 0.22], circle(0.22)),
      ),
    ]),
    treeline(-40),
  ],
  particles: motes('#ffffff'),
} satisfies World;
