import type { Model } from '../model.ts';
import { group } from '../modelling/index.ts';
import { block, lump, pane, spike } from '../scenery/blocks.ts';
import { drapes } from '../scenery/drapes.ts';
import { against, floorboards, indoors, walls } from '../scenery/indoors.ts';
import { row, set, spot } from '../scenery/layout.ts';
import type { World } from '../world.ts';

const seats: Model = {
  parts: row(4, 1.4, () => [
    block(['#7d142c', '#d9304a'], [0, 0.5, 0.5], [1.2, 1.6, 0.35], { round: 0.16 }),
    block('#a81c38', [0, 0.6, 0], [1.2, 0.3, 1.1]),
    block('#2c1420', [0.68, 0, 0.1], [0.14, 1.2, 1.1]),
  ]),
};

export default {
  ...indoors('#34101c', ['#74462f', '#2c141c'], 0.3),
  hour: 'night',
  places: [
    'theater',
    'movie theater',
    'movie theatre',
    'cinema',
    'auditorium',
    'opera house',
    'opera',
    'playhouse',
    'broadway',
    'talent show',
    'circus act',
    'dance contest',
  ],
  hints: ['ballet', 'premiere', 'magic show', 'puppet show', 'popcorn', 'audience'],
  shafts: 0.4,
  scenery: [
    set('theatre', [
      walls(['#4a1424', '#240814'], '#34101c', '#d9a441'),
      floorboards('#54301f'),
      against('screen', 0, pane(['#8a78c8', '#2c3480'], [0, 4.4, 0.15], [15, 6.4], { glow: 0.6 })),
      [-10, 10].map((along) => against('curtain', along, drapes(8))),
      against(
        'curtain',
        0,
        group({ at: [0, 0, 0.5] }, drapes(32, 7.3)),
        block('#f0c050', [0, 7.1, 1], [26, 0.25, 0.6]),
      ),
      against(
        'footlights',
        0,
        row(15, 1, () => lump('#ffe0a0', [0, 0.9, 0.4], 0.13, { sides: 4, glow: 1.4, halo: 0.6 })),
      ),
      [17, 22, 27].map((along) =>
        [-1, 1].map((side) =>
          against(
            'wall light',
            side * along,
            spike('#ffd88a', [0, 6, 0.3], 0.45, 1, { turn: [180, 0, 0], glow: 1.2, halo: 2 }),
          ),
        ),
      ),
    ]),
    {
      name: 'seats',
      model: seats,
      marks: [-1, 1].flatMap((side) => [
        spot(side * 8, -10, 1, side * 12),
        spot(side * 11.4, -6.8, 1, side * 15),
        spot(side * 11.8, -3.4, 1, side * 15),
        spot(side * 12.4, 0, 1, side * 15),
      ]),
    },
  ],
} satisfies World;
