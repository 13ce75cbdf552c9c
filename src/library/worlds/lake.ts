import type { Model } from '../model.ts';
import { lump } from '../scenery/blocks.ts';
import { flanks, spot } from '../scenery/layout.ts';
import { lily } from '../scenery/lily.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { pine, pineRow } from '../scenery/pine.ts';
import { reeds } from '../scenery/plants.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

const bank: Model = { parts: [lump(['#3f7d5a', '#7cba55'], [0, -0.1, 0], [9, 0.9, 6], { sides: 9 })] };

export default {
  ...outdoors('dawn', 150),
  setting: 'water',
  places: [
    'river',
    'pond',
    'stream',
    'creek',
    'brook',
    'lakeside',
    'riverside',
    'riverbank',
    'loch',
    'reservoir',
    'seine',
    'nile',
    'thames',
  ],
  hints: ['fishing', 'kayaking', 'canoeing', 'rowing', 'lily pad', 'water lily', 'lotus', 'ripple'],
  ground: { colors: ['#3fa0c4', '#4a86bc'], waves: 0.07, reflection: 0.85 },
  ridges: [
    { color: '#2f6470', distance: 75, height: 4, jagged: 0.3 },
    { color: '#5a5fa0', peak: '#ffe8e8', distance: 140, height: 20, jagged: 1 },
  ],
  scenery: [
    {
      name: 'bank',
      model: bank,
      marks: [
        spot(-15.5, -15.5),
        spot(16, -17, 1.1, 20),
        spot(-31, -9, 1.2),
        spot(32, -10, 1.2),
        spot(24, -36, 1.4),
        spot(-32, -38, 1.3),
      ],
    },
    {
      name: 'tree',
      model: pine('#174a50', '#3f9468'),
      scatter: [
        ...flanks({ count: 8, x: [9, 21], z: [-18, -13], scale: [0.55, 1.05] }),
        ...flanks({ count: 4, x: [26, 37], z: [-12, -6], scale: [0.7, 1.1] }),
      ],
    },
    {
      name: 'tree row',
      model: pineRow('#1f4f5c', '#3f8070'),
      marks: [spot(24, -38, 0.9), spot(-32, -40, 0.9)],
    },
    {
      name: 'reeds',
      model: reeds('#2f7050', '#a0c85a'),
      marks: [
        spot(-8.2, -7),
        spot(-9.4, -8, 1.2),
        spot(8.8, -9, 1.1),
        spot(10, -7.5, 0.9),
        spot(4.6, -12, 0.9),
        spot(-4.4, -11.6, 0.8),
      ],
    },
    {
      name: 'water lily',
      model: lily,
      marks: [spot(-2.6, 0.6, 0.5), spot(4.6, -2, 0.7, 100), spot(-5, -5, 0.7, 200)],
      scatter: flanks({ count: 5, x: [5, 14], z: [-13, 2], scale: [0.7, 1.1] }),
    },
    {
      name: 'rock',
      model: boulder('#4a5578', '#a8a8c0'),
      scatter: flanks({ count: 3, x: [8, 14], z: [-14, -9], scale: [0.5, 1] }),
    },
  ],
  particles: motes('#fff0c8'),
} satisfies World;
