import tent from '../cast/buildings/tent.ts';
import campfire from '../cast/objects/campfire.ts';
import { cylinder } from '../modelling/index.ts';
import { landmark } from '../scenery/borrow.ts';
import { flanks, put, set, spot, underfoot } from '../scenery/layout.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { pine, pineRow } from '../scenery/pine.ts';
import { grass } from '../scenery/plants.ts';
import type { World } from '../world.ts';

export default {
  ...outdoors('night', 80),
  places: ['camp', 'campground', 'camping'],
  hints: ['campfire', 'bonfire', 'tent', 'stargazing', 'marshmallow', 'scout'],
  light: {
    zenith: '#0c1440',
    horizon: '#4a4a94',
    glow: '#ffe8c0',
    key: '#ffd8a8',
    fill: '#5a6ab4',
    rim: '#ffb05a',
  },
  ground: { colors: ['#7a7040', '#1c3c48'], hills: 0.8 },
  ridges: [{ color: '#242c68', peak: '#9aa0dc', distance: 120, height: 17, jagged: 1 }],
  scenery: [
    landmark('tent', tent, spot(-6.8, -13, 4.2, 28), spot(13, -16, 3.8, -30, '#3fb8c8')),
    landmark('campfire', campfire, spot(4.8, -9.4, 2.2)),
    set(
      'log',
      put(
        'log',
        [7.6, -9.4, 50],
        cylinder('#7a4e36', [0, 0.45, 0], 0.45, 3.2, { sides: 7, turn: [0, 0, 90] }),
      ),
    ),
    {
      name: 'tree',
      model: pine('#0c2c3c', '#2a6a5c'),
      scatter: flanks({ count: 11, x: [10, 34], z: [-30, -14], scale: [0.7, 1.3] }),
    },
    {
      name: 'tree row',
      model: pineRow('#101f44', '#24486a'),
      marks: [-30, -10, 10, 30].map((x) => spot(x, -42, 0.9)),
    },
    { name: 'grass', model: grass('#34503c', '#8a9a50'), scatter: underfoot(36, [0.6, 1.1]) },
  ],
  particles: motes('#ffc85a', '#ff8a3a'),
} satisfies World;
