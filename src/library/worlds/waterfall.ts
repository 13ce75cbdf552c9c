import type { Model } from '../model.ts';
import { swing } from '../modelling/index.ts';
import { block, lump, pane } from '../scenery/blocks.ts';
import { crag } from '../scenery/crag.ts';
import { aloft, flanks, put, row, set, spot, vary } from '../scenery/layout.ts';
import { crossing } from '../scenery/movement.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { bush, reeds } from '../scenery/plants.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

const ROCK = ['#2f4f60', '#7d94a0'] as const;

const streak: Model = { parts: [pane('#ffffff', [0, 0, 0], [0.14, 2.2], { glow: 0.7 })] };

const foam: Model = {
  parts: [lump(['#bff0f8', '#ffffff'], [0, 0, 0], 1, { glow: 0.6, faceted: false })],
  ambient: { seconds: 0.9, tracks: [swing('root', 'scale', 0.2)] },
};

export default {
  ...outdoors('day', 90),
  setting: 'water',
  places: ['cascade', 'niagara', 'niagara falls', 'rapids', 'gorge', 'hot spring'],
  hints: ['geyser', 'rafting'],
  ground: { colors: ['#1f9cb0', '#14607f'], waves: 0.1, reflection: 0.5 },
  shafts: 0.5,
  ridges: [{ color: '#2f7058', distance: 55, height: 18, jagged: 0.5 }],
  scenery: [
    set(
      'waterfall',
      put(
        'waterfall',
        [0, -22],
        row(10, 1.7, (index) =>
          block(['#b8f4ff', '#2fa0dc'], [0, 0, vary(index) * 0.4], [1.7, 7.4 + vary(index) * 0.3, 2], {
            glow: 0.4,
          }),
        ),
      ),
    ),
    {
      name: 'cliff',
      model: crag(...ROCK),
      marks: [-1, 1].flatMap((side) => [
        spot(side * 10.6, -21, 1.5, side * 80 - 80),
        spot(side * 15, -19, 1.5, 40),
        spot(side * 20, -16, 1.7, 200),
        spot(side * 27, -11, 1.5),
        spot(side * 33, -4, 1.6),
      ]),
    },
    {
      name: 'spray',
      model: streak,
      scatter: [
        {
          count: 50,
          x: [-8, 8],
          y: [3.3, 3.5],
          z: [-20.5, -20.4],
          yaw: [0, 0],
          scale: [0.5, 1.1],
          path: crossing([0, -6.4, 0], 4),
        },
      ],
    },
    {
      name: 'foam',
      model: foam,
      scatter: [{ count: 26, x: [-8.5, 8.5], z: [-20, -18.5], scale: [0.6, 1.3] }],
    },
    {
      name: 'bush',
      model: bush('#1f6f4c', '#6cc84f'),
      marks: [-1, 1].flatMap((side) => [
        aloft([side * 10.2, 7.2, -21.5], 1.6),
        aloft([side * 15, 7.2, -19.5], 1.4),
        aloft([side * 20, 8.2, -16.5], 1.5),
        spot(side * 11, -14, 1.5),
        spot(side * 17, -11, 1.6),
      ]),
    },
    {
      name: 'rock',
      model: boulder(...ROCK),
      scatter: flanks({ count: 4, x: [6, 15], z: [-15, -2], scale: [0.5, 1.1] }),
    },
    {
      name: 'reeds',
      model: reeds('#2f7d50', '#8fd05a'),
      scatter: flanks({ count: 3, x: [8, 13], z: [-12, -6] }),
    },
  ],
  particles: motes('#ffffff', '#c8f8ff'),
} satisfies World;
