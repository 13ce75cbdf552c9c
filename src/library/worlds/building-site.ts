import { group, repeat, slab, swing } from '../modelling/index.ts';
import { block, circle, post, spike } from '../scenery/blocks.ts';
import { crate } from '../scenery/cargo.ts';
import { distantTowers } from '../scenery/distant-towers.ts';
import { ripples } from '../scenery/ground-cover.ts';
import { put, row, set, spot, underfoot } from '../scenery/layout.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { boulder } from '../scenery/rocks.ts';
import { truss } from '../scenery/truss.ts';
import type { World } from '../world.ts';

const SAFETY = '#ffc21f';

const crane = [
  truss(SAFETY, 10),
  group(
    { bone: 'jib' },
    group({ at: [3, 9.4, 0], turn: [0, 0, 90] }, truss(SAFETY, 12)),
    block('#f04a3a', [0, 7.8, 0.4], [1.4, 1.1, 1.2]),
    block('#7d8494', [2.4, 8.2, 0], [1.4, 1, 1]),
    block('#3d3a48', [-7, 6, 0], [0.06, 3, 0.06]),
    block('#d9503a', [-7, 5.7, 0], [3.6, 0.35, 0.4]),
  ),
];

const frame = repeat(4, (floor) => [
  block('#b8bcc8', [0, floor * 2.4, 0], [9, 0.3, 5]),
  [-2.2, 2.2].map((z) =>
    row(4, 2.8, () => block('#d9503a', [0, floor * 2.4, z], [0.26, floor < 3 ? 2.4 : 1.4, 0.26])),
  ),
]);

const barrier = [
  row(2, 2.6, () => block('#e8e8f0', [0, 0, 0], [0.16, 1.6, 0.5])),
  row(6, 0.55, (index) => block(index % 2 ? '#ffffff' : '#f04a3a', [0, 0.95, 0.3], [0.55, 0.5, 0.08])),
];

export default {
  ...outdoors('day'),
  places: ['construction site', 'construction', 'worksite', 'industrial area'],
  hints: ['scaffolding', 'demolition', 'excavation', 'rubble', 'cement'],
  ground: { colors: ['#d0aa78', '#a88458'] },
  scenery: [
    ripples('rut', '#b89060'),
    set(
      'site',
      [
        put('crane', [10.5, -30], crane),
        put('steel frame', [-10, -23, 18], frame),
        put('steel frame', [27, -16, -35], frame),
        put('barrier', [-6.6, -10, 15], barrier),
        put(
          'pipes',
          [9.6, -11, -30],
          (
            [
              [-0.6, 0.55],
              [0.6, 0.55],
              [0, 1.55],
            ] as const
          ).map(([x, y]) => slab('#a8b0c0', [x, y, 0], circle(0.58, 8), 3.4, { holes: [circle(0.42, 8)] })),
        ),
        put('crate', [-12, -8, 20], crate(1.6)),
        put('sand', [16, -13], spike('#e6c484', [0, 0, 0], 3.4, 2.4, { sides: 8 })),
        put(
          'hoarding',
          [0, -34],
          row(24, 4, (index) => block(index % 2 ? '#3f78c8' : '#4f8ad8', [0, 0, 0], [3.9, 2.4, 0.2])),
        ),
        distantTowers,
      ],
      {
        bones: { jib: { pivot: [10.5, 9, -30] } },
        ambient: { seconds: 6, tracks: [swing('jib', 'yaw', 12)] },
      },
    ),
    {
      name: 'cone',
      model: {
        parts: [
          block('#f0641f', [0, 0, 0], [0.8, 0.08, 0.8]),
          spike('#ff7a2a', [0, 0, 0], 0.32, 1.1),
          post('#ffffff', [0, 0.45, 0], [0.21, 0.15], 0.22, { sides: 6 }),
        ],
      },
      marks: [spot(5.4, -8.6), spot(7, -8), spot(-5.2, -9), spot(-9, -5)],
    },
    { name: 'rubble', model: boulder('#7d6a58', '#c8b8a0'), scatter: underfoot(20, [0.1, 0.28]) },
  ],
  particles: motes('#f0dcb8'),
} satisfies World;
