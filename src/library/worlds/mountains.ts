import { peak } from '../scenery/crag.ts';
import { flanks, spot, underfoot } from '../scenery/layout.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { pine } from '../scenery/pine.ts';
import { grass } from '../scenery/plants.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

export default {
  ...outdoors('day', 210),
  places: [
    'andes',
    'peru',
    'nepal',
    'tibet',
    'scotland',
    'norway',
    'mountain',
    'valley',
    'alps',
    'himalayas',
    'everest',
    'mount fuji',
    'summit',
    'peak',
    'cliff',
    'highlands',
    'mountainside',
    'mountaintop',
    'mountain range',
    'ridge',
    'fjord',
    'rockies',
    'yosemite',
    'national park',
    'switzerland',
  ],
  hints: ['alpine', 'hike', 'hiking', 'trek', 'mountaineering', 'avalanche', 'trail'],
  ground: { colors: ['#7cae54', '#2f7358'], hills: 1.6 },
  ridges: [{ color: '#5573b0', peak: '#ffffff', distance: 170, height: 24, jagged: 1 }],
  scenery: [
    {
      name: 'mountain',
      model: peak('#2f5a70', '#6a70a8'),
      marks: [
        spot(-17, -52, 1.5),
        spot(19, -60, 1.75, 170),
        spot(2, -85, 2.5, 20),
        spot(-58, -44, 1.9, 50),
        spot(60, -42, 1.7, -40),
      ],
    },
    {
      name: 'tree',
      model: pine('#14524a', '#3f9f5f'),
      marks: [spot(-9.6, -11, 0.9), spot(10.2, -12, 0.8), spot(-6, -17, 0.55), spot(6, -20, 0.5)],
      scatter: flanks({ count: 10, x: [11, 38], z: [-38, -12], scale: [0.35, 0.7] }),
    },
    {
      name: 'rock',
      model: boulder('#5d6785', '#b9bdd0'),
      marks: [spot(8.8, -8, 1.2), spot(-8.6, -6.5, 0.8, 80)],
      scatter: [
        ...underfoot(10, [0.12, 0.25]),
        ...flanks({ count: 4, x: [7, 22], z: [-24, 0], scale: [0.5, 1.3] }),
      ],
    },
    { name: 'grass', model: grass('#55924a', '#bcd96a'), scatter: underfoot(40, [0.6, 1]) },
  ],
  particles: motes('#ffffff'),
} satisfies World;
