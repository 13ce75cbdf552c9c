import church from '../cast/buildings/church.ts';
import type { Model } from '../model.ts';
import { group, parts, slab } from '../modelling/index.ts';
import { archway, block, lump, pane } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { deadTree } from '../scenery/dead-tree.ts';
import { fence } from '../scenery/fence.ts';
import { flanks, put, set, spot, underfoot } from '../scenery/layout.ts';
import { outdoors } from '../scenery/outdoors.ts';
import { grass } from '../scenery/plants.ts';
import type { World } from '../world.ts';

const STONE = ['#3f4868', '#a0a8c8'] as const;
const WOOD = '#221c38';

const headstone: Model = {
  parts: parts(
    slab(STONE, [0, -0.1, 0], archway(1.3, 2), 0.35, { turn: [0, 0, 4] }),
    [1.25, 0.95].map((y) => pane('#3f4868', [-0.07, y, 0.19], [y * 0.55, 0.1])),
    lump('#2c2a44', [0, 0, 1.2], [0.7, 0.25, 1.1]),
  ),
};

const cross: Model = {
  parts: group(
    { turn: [0, 0, -5] },
    block(STONE, [0, 0, 0], [0.36, 2.7, 0.3]),
    block(STONE[1], [0, 1.7, 0], [1.4, 0.34, 0.28]),
    block(STONE[0], [0, -0.1, 0], [1, 0.5, 0.7]),
  ),
};

export default {
  ...outdoors('night', 60),
  places: ['cemetery', 'churchyard', 'crypt', 'tomb', 'haunted house', 'mausoleum'],
  hints: [
    'halloween',
    'haunted',
    'spooky',
    'creepy',
    'grave',
    'tombstone',
    'gravestone',
    'horror',
    'gothic',
    'eerie',
  ],
  light: {
    zenith: '#0a0824',
    horizon: '#3a3470',
    glow: '#e4ffd8',
    key: '#c4d4ff',
    fill: '#5a54a0',
    rim: '#9dff9a',
  },
  sky: { stars: 0.6, clouds: 0.3, disc: 4 },
  ground: { colors: ['#34505c', '#1c2444'], hills: 0.8 },
  ridges: [{ color: '#1c1a44', distance: 70, height: 6, jagged: 0.1 }],
  scenery: [
    {
      name: 'headstone',
      model: headstone,
      marks: [spot(-7.6, -8.6, 1.2, 15), spot(4.4, -9.6, 1.1, -12), spot(10, -6, 1.2, -25)],
      scatter: flanks({ count: 7, x: [4, 22], z: [-17, -7], scale: [0.8, 1.1], yaw: [-20, 20] }),
    },
    {
      name: 'cross',
      model: cross,
      marks: [spot(-4.2, -10.6), spot(8.4, -10, 1.2, -15)],
      scatter: flanks({ count: 3, x: [8, 22], z: [-17, -4], yaw: [-20, 20] }),
    },
    {
      name: 'dead tree',
      model: deadTree(WOOD),
      marks: [spot(-8.6, -17, 1.15), spot(14, -14, 1.1, 170), spot(-22, -20), spot(25, -10)],
    },
    set('railings', put('railings', [0, -20], fence(WOOD, 70, 0.9, 3))),
    landmark('church', church, spot(9.5, -34, 10.5, -25, '#6a6a9c')),
    { name: 'grass', model: grass('#24384c', '#5a8a80'), scatter: underfoot(36, [0.7, 1.2]) },
  ],
  particles: [{ count: 60, colors: ['#9dff9a', '#c8b0ff'], size: 0.12, velocity: [0.1, 0.2, 0] }],
} satisfies World;
