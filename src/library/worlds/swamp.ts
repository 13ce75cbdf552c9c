import type { Model } from '../model.ts';
import { around, parts } from '../modelling/index.ts';
import { beam, decal, lump, points } from '../scenery/blocks.ts';
import { deadTree } from '../scenery/dead-tree.ts';
import { flanks, spot, underfoot } from '../scenery/layout.ts';
import { lily } from '../scenery/lily.ts';
import { swaying } from '../scenery/movement.ts';
import { reeds } from '../scenery/plants.ts';
import type { World } from '../world.ts';

const moss = [
  [-2.6, 5.4],
  [-1.4, 4.6],
  [1.6, 5],
  [2.6, 5.8],
] as const;

const cypress: Model = {
  parts: parts(
    deadTree('#33302a').parts,
    around(5, () => beam('#33302a', [0, 1.5, 0], [0, -0.3, 1.4], 0.26)),
    lump(['#1c4030', '#5a8a3c'], [0, 6.9, 0], [3.6, 1, 2.6], { sides: 7 }),
    moss.map(([x, y]) => decal(['#8ab060', '#3f6a3c'], [x, 6.6, 1.2], points(-0.35, 0, 0, y - 8, 0.35, 0))),
  ),
  ...swaying(0.7),
};

export default {
  places: ['marsh', 'bog', 'bayou', 'wetland', 'mangrove', 'everglades', 'marshland', 'fen'],
  hints: ['murky', 'mud', 'muddy', 'reed'],
  setting: 'water',
  hour: 'dawn',
  light: {
    zenith: '#1c4444',
    horizon: '#8ab07c',
    glow: '#f0f8b0',
    key: '#f4f8d0',
    fill: '#6a9a90',
    rim: '#d0ff8a',
  },
  visibility: 36,
  sky: { clouds: 0.3 },
  ground: { colors: ['#3a6a48', '#24483c'], waves: 0.04, reflection: 0.7 },
  shafts: 0.7,
  scenery: [
    {
      name: 'tree',
      model: cypress,
      marks: [spot(-7.4, -14), spot(7.8, -16, 1.1, 20)],
      scatter: [
        ...flanks({ count: 4, x: [12, 30], z: [-22, -5], yaw: [-40, 40], scale: [0.9, 1.3] }),
        { count: 8, x: [-30, 30], z: [-42, -23], yaw: [-40, 40], scale: [0.9, 1.4] },
      ],
    },
    {
      name: 'reeds',
      model: reeds('#24503a', '#9ab850'),
      scatter: flanks({ count: 10, x: [5, 18], z: [-18, -2], scale: [0.7, 1.2] }),
    },
    { name: 'water lily', model: lily, scatter: underfoot(12, [0.5, 0.8]) },
  ],
  particles: [{ count: 90, colors: ['#eaff7a'], size: 0.1 }],
} satisfies World;
