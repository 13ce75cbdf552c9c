import type { Model } from '../model.ts';
import { parts } from '../modelling/index.ts';
import { beam, lump } from '../scenery/blocks.ts';
import { flanks, spot, underfoot } from '../scenery/layout.ts';
import { swaying } from '../scenery/movement.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { bush, grass } from '../scenery/plants.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

const BARK = '#5c3828';

const acacia: Model = {
  parts: parts(
    beam(BARK, [0, -0.4, 0], [0.3, 2.6, 0], 0.42),
    (
      [
        [-2, 4.8, 2.3],
        [0.5, 5.6, 2.9],
        [2.6, 4.6, 1.9],
      ] as const
    ).map(([x, y, radius]) => [
      beam(BARK, [0.3, 2.4, 0], [x, y, 0], 0.22),
      lump(['#3f5a2a', '#8a9f3a'], [x, y + 0.2, 0], [radius, 0.55, radius * 0.8], { sides: 7 }),
    ]),
  ),
  ...swaying(0.8),
};

export default {
  ...outdoors('sunset', 140),
  places: ['savannah', 'serengeti', 'africa', 'safari', 'veld', 'kenya', 'zoo', 'watering hole', 'bushland'],
  hints: ['acacia', 'baobab', 'wildlife', 'african', 'prehistoric', 'jurassic'],
  light: {
    zenith: '#b85068',
    horizon: '#ffc46e',
    glow: '#fff0a8',
    key: '#fff0d8',
    fill: '#c4a0a8',
    rim: '#ffd27a',
  },
  ground: { colors: ['#b4a458', '#7c6038'], hills: 0.6 },
  ridges: [{ color: '#a85a48', distance: 130, height: 7, jagged: 0.1 }],
  scenery: [
    {
      name: 'acacia',
      model: acacia,
      marks: [spot(7.4, -17, 1.1), spot(-14, -23, 0.95, 170), spot(-7, -38, 0.7)],
      scatter: flanks({ count: 4, x: [16, 50], z: [-60, -10], scale: [0.6, 1], yaw: [-30, 30] }),
    },
    {
      name: 'rock',
      model: boulder('#7a4a3a', '#d0966a'),
      marks: [spot(-9.4, -9, 1.4), spot(-11.5, -10.5, 0.9, 120), spot(18, -26, 2)],
    },
    {
      name: 'bush',
      model: bush('#5c5a2a', '#a8a040'),
      scatter: [{ count: 10, x: [-34, 34], z: [-40, -15], scale: [0.4, 0.8] }],
    },
    {
      name: 'grass',
      model: grass('#8f7a34', '#ffe9a0'),
      scatter: [
        ...underfoot(44, [0.8, 1.3]),
        ...flanks({ count: 28, x: [4, 20], z: [-22, -3], scale: [1.6, 2.6] }),
      ],
    },
  ],
  particles: motes('#ffe9a8'),
} satisfies World;
