import { broadleaf } from '../scenery/broadleaf.ts';
import { flanks, spot, underfoot } from '../scenery/layout.ts';
import { GREEN_HILLS, motes, outdoors } from '../scenery/outdoors.ts';
import { bush, flowerBeds, grass } from '../scenery/plants.ts';
import type { World } from '../world.ts';

const BLOOMS = ['#ffffff', '#ff7aa8', '#ffd84a', '#b58cff', '#ff6a5a'] as const;

export default {
  ...outdoors('day'),
  places: [
    'field',
    'grassland',
    'prairie',
    'pasture',
    'countryside',
    'hill',
    'hillside',
    'hilltop',
    'lawn',
    'grass',
    'plains',
    'steppe',
    'moor',
    'clearing',
    'outdoors',
  ],
  hints: ['grassy', 'wildflower', 'landscape', 'springtime', 'sunshine', 'picnic', 'clover', 'dandelion'],
  ground: { colors: ['#84c44c', '#3f9a54'], hills: 2 },
  ridges: GREEN_HILLS,
  scenery: [
    {
      name: 'tree',
      model: broadleaf(),
      marks: [spot(-8.4, -15, 1.05), spot(8, -27, 0.95, 60), spot(17, -19, 0.65, 200)],
      scatter: flanks({ count: 4, x: [16, 44], z: [-44, -8], scale: [0.55, 0.9] }),
    },
    {
      name: 'bush',
      model: bush('#2f8a4c', '#7cc84f'),
      marks: [spot(9.5, -9.5), spot(-7.6, -13, 0.7)],
      scatter: flanks({ count: 3, x: [10, 26], z: [-26, -3], scale: [0.6, 1.1] }),
    },
    flowerBeds(
      ...underfoot(36, [0.7, 1.1], BLOOMS),
      ...flanks({ count: 18, x: [2.5, 14], z: [-19, -7], scale: [1.2, 1.9], tints: BLOOMS }),
    ),
    { name: 'grass', model: grass('#4c9f45', '#b5e563'), scatter: underfoot(50, [0.7, 1.2]) },
  ],
  particles: motes('#ffffff', '#fff2a8'),
} satisfies World;
