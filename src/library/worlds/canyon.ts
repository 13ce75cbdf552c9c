import { ripples } from '../scenery/ground-cover.ts';
import { flanks, spot, underfoot } from '../scenery/layout.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { grass } from '../scenery/plants.ts';
import { boulder, mesa } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

export default {
  ...outdoors('day', 150),
  places: ['grand canyon', 'ravine', 'badlands', 'mesa', 'monument valley', 'arizona', 'quarry', 'plateau'],
  hints: ['sandstone', 'western', 'rodeo', 'arch'],
  light: {
    zenith: '#2f86d6',
    horizon: '#ffe4c0',
    glow: '#fff8dc',
    key: '#fff0d8',
    fill: '#b8a8d0',
    rim: '#ffe0b0',
  },
  ground: { colors: ['#eeb070', '#d07a48'], hills: 0.5 },
  ridges: [{ color: '#b8604a', peak: '#e09060', distance: 130, height: 9, jagged: 0.3 }],
  scenery: [
    ripples('sand ripple', '#d9955c'),
    {
      name: 'cliff',
      model: mesa('#7d3030', '#c4562f', '#f5a862'),
      marks: [-1, 1].flatMap((side) => [
        spot(side * 16, -17, 1.5, 90 - side * 90),
        spot(side * 17, -36, 1.45, 50),
        spot(side * 29, -10, 1.7, 80),
        spot(side * 30, -27, 1.8),
        spot(side * 13 + 3, -70, 1.4, 200),
      ]),
    },
    {
      name: 'rock',
      model: boulder('#9a442f', '#eb9a5c'),
      scatter: [
        ...underfoot(14, [0.1, 0.25]),
        ...flanks({ count: 5, x: [6, 15], z: [-20, -2], scale: [0.5, 1.2] }),
      ],
    },
    { name: 'grass', model: grass('#7d8040', '#c8cc70'), scatter: underfoot(24, [0.7, 1.3]) },
  ],
  particles: motes('#ffe0b0'),
} satisfies World;
