import { group } from '../modelling/index.ts';
import { beam, block, circle, decal, pane, points } from '../scenery/blocks.ts';
import { glazing, pendants, table } from '../scenery/fittings.ts';
import { against, chequers, indoors, walls } from '../scenery/indoors.ts';
import { row, set } from '../scenery/layout.ts';
import { pulsing } from '../scenery/movement.ts';
import type { World } from '../world.ts';

const STEEL = '#a8b8cc';

const cot = [
  table('#ffffff', STEEL, 5, 1.5),
  block('#7cc8e0', [0.5, 1.5, 0], [3.9, 0.45, 2], { round: 0.2 }),
  block('#ffffff', [-1.9, 1.6, 0], [1, 0.5, 1.5], { round: 0.24, turn: [0, 0, -20] }),
  row(2, 5.1, (index) => block(STEEL, [0, 1, 0], [0.16, 1.9 - index * 0.6, 2])),
  block(STEEL, [-3.2, 0, 0.4], [0.08, 4.8, 0.08]),
  block('#d8f4ff', [-2.95, 3.8, 0.4], [0.45, 0.8, 0.16], { glow: 0.4 }),
];

const HEARTBEAT = points(-1, 0, -0.4, 0, -0.2, 0.55, 0.05, -0.45, 0.25, 0, 1, 0);

const monitor = [
  block('#24304c', [0, 4.2, 0.3], [2.5, 1.7, 0.3]),
  HEARTBEAT.slice(1).map(([x, y], index) =>
    beam('#5aff9a', [HEARTBEAT[index]![0], 5 + HEARTBEAT[index]![1], 0.5], [x, 5 + y, 0.5], 0.07, {
      glow: 1.1,
    }),
  ),
];

export default {
  ...indoors('#dcf0ec', ['#94c4c8', '#5f98a8'], 0.35),
  places: ['clinic', 'ward', 'operating room', 'emergency room', 'infirmary', 'waiting room'],
  hints: ['medical', 'surgery', 'medicine', 'stethoscope', 'vaccine', 'x ray'],
  scenery: [
    set(
      'hospital',
      [
        walls(['#d8f0e8', '#94ccc8'], '#2f9890', '#ffffff'),
        chequers('#a8d0d4'),
        against('window', 0, glazing(5, 4, 3.2)),
        against(
          'sign',
          6.6,
          decal('#2fa868', [0, 5.6, 0.1], circle(1.25, 24)),
          [0, 90].map((roll) =>
            pane('#ffffff', [0, 5.6, 0.12], [1.7, 0.55], { turn: [0, 0, roll], glow: 0.5 }),
          ),
        ),
        against(
          'curtain',
          10.6,
          row(6, 0.5, (index) =>
            block(index % 2 ? '#8ac8e8' : '#a8dcf5', [0, 0.8, 1 + (index % 2) * 0.2], [0.5, 6, 0.2]),
          ),
        ),
        [-19, -7, 19].map((along) => against('monitor', along, monitor)),
        [-19, -7, 7, 19].map((along) => against('bed', along, group({ at: [0, 0, 2.6] }, cot))),
      ],
      { ambient: pulsing(0.25, 1) },
    ),
    pendants('#ffffff', 7.4, [-10, 10]),
  ],
} satisfies World;
