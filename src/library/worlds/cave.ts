import type { Model } from '../model.ts';
import { ball, group } from '../modelling/index.ts';
import { spike } from '../scenery/blocks.ts';
import { crag } from '../scenery/crag.ts';
import { aloft, flanks, row, spot, underfoot, vary } from '../scenery/layout.ts';
import { motes } from '../scenery/outdoors.ts';
import { boulder, crystal } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

const ROCK = ['#1c1834', '#5c4f80'] as const;

const stalagmite: Model = {
  parts: row(3, 0.9, (index) =>
    spike(ROCK, [0, -0.2, vary(index)], 0.7, [2.2, 4, 1.5][index]!, { sides: 5 }),
  ),
};

export default {
  places: ['cavern', 'grotto', 'tunnel', 'underground', 'lair', 'mineshaft', 'gold mine', 'coal mine', 'den'],
  hints: ['stalactite', 'stalagmite', 'mining', 'subterranean'],
  setting: 'indoor',
  hour: 'night',
  light: {
    zenith: '#080614',
    horizon: '#14507a',
    glow: '#4ad0e8',
    key: '#ffe2c4',
    fill: '#5a54a8',
    rim: '#6ae0ff',
  },
  visibility: 50,
  sky: {},
  ground: { colors: ['#4c4268', '#1c1834'], reflection: 0.25 },
  shafts: 0.5,
  scenery: [
    {
      name: 'cave wall',
      model: crag(...ROCK),
      marks: [-1, 1].flatMap((side) => [
        spot(side * 15, -16, 2.2, side * 50),
        spot(side * 12, -30, 2.4, 100),
        spot(side * 25, -10, 2.6),
        spot(side * 23, -24, 3),
        spot(side * 34, 0, 3),
        spot(side * 11, -52, 3),
      ]),
    },
    {
      name: 'cave roof',
      model: { parts: [ball([ROCK[1], ROCK[0]], [0, 0, 0], [11, 5, 4], { rough: 0.35, faceted: true })] },
      marks: [
        aloft([-8, 13, -17]),
        aloft([8, 13.2, -17.5]),
        aloft([0, 20, -24], 1.7),
        aloft([0, 16, -36], 1.5),
      ],
    },
    {
      name: 'stalactite',
      model: { parts: group({ turn: [0, 0, 180] }, stalagmite.parts) },
      scatter: [{ count: 16, x: [-17, 17], y: [9.6, 10.2], z: [-17.5, -16], scale: [0.7, 1.3] }],
    },
    {
      name: 'stalagmite',
      model: stalagmite,
      scatter: flanks({ count: 7, x: [6, 20], z: [-24, -4], scale: [0.6, 1.2] }),
    },
    {
      name: 'crystal',
      model: crystal('#4a2ab8', '#b87aff', 0.6),
      marks: [
        spot(-7.4, -9.5, 1.1),
        spot(7.6, -10, 1.2, 0, '#4ad0e8'),
        spot(-4.4, -14, 0.8, 0, '#4ad0e8'),
        spot(4.6, -15, 0.9),
      ],
      scatter: flanks({
        count: 3,
        x: [5, 18],
        z: [-22, -3],
        scale: [0.5, 0.9],
        tints: ['#4ad0e8', '#b87aff'],
      }),
    },
    { name: 'rock', model: boulder(...ROCK), scatter: underfoot(16, [0.1, 0.28]) },
  ],
  particles: motes('#6ae0ff', '#b87aff'),
} satisfies World;
