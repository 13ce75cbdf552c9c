import type { Vec2 } from '../model.ts';
import { group, slab, starOutline, swing } from '../modelling/index.ts';
import { decal, FLAT, patch, post, spike } from '../scenery/blocks.ts';
import { ripples } from '../scenery/ground-cover.ts';
import { put, row, set, spot } from '../scenery/layout.ts';
import { outdoors } from '../scenery/outdoors.ts';
import { palm } from '../scenery/palm.ts';
import { parasol } from '../scenery/parasol.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

/** Bands of water from the shore out to the horizon: a colour, and where it begins. */
const DEPTHS = [
  ['#ffffff', -12.2],
  ['#8cf0dc', -13],
  ['#35d0d4', -16],
  ['#17a8d8', -23],
  ['#1486d0', -40],
] as const;

const sea = DEPTHS.map(([paint, z], index) => {
  const shore = Array.from({ length: 41 }, (_, step): Vec2 => [
    step * 4 - 80,
    Math.sin(step * 1.3 + index) * 0.5,
  ]);
  return decal(paint, [0, 0.02 + index * 0.03, z], [...shore, [300, 260], [-300, 260]], {
    turn: FLAT,

    bone: index < 3 ? 'tide' : 'root',
  });
});

export default {
  ...outdoors('day', 320),
  places: [
    'shore',
    'seashore',
    'seaside',
    'coast',
    'coastline',
    'shoreline',
    'island',
    'bay',
    'cove',
    'lagoon',
    'beachfront',
    'hawaii',
    'caribbean',
    'maldives',
    'bali',
  ],
  hints: [
    'tropical',
    'surf',
    'surfing',
    'sandcastle',
    'seashell',
    'coconut',
    'sunbathe',
    'vacation',
    'summer',
    'paradise',
    'lighthouse',
  ],
  ground: { colors: ['#fbdfa4', '#f0c684'] },
  scenery: [
    ripples('sand ripple', '#ecc884'),
    set('sea', put('sea', [0, 0], sea), {
      bones: { tide: { pivot: [0, 0, -100] } },
      ambient: { seconds: 4, tracks: [swing('tide', 'scale', 0.008)] },
    }),
    {
      name: 'palm tree',
      model: palm,
      marks: [
        spot(-6.4, -11.4, 0.92),
        spot(9.8, -11, 0.9, 170),
        spot(-10.5, -10.5, 0.72, 160),
        spot(14.5, -6, 0.8, 20),
        spot(-21, -8, 1.1),
        spot(23, -9, 1.1, 190),
      ],
    },
    set('beach things', [
      put('parasol', [5.6, -9.8], group({ turn: [0, 0, 9], scale: 0.85 }, parasol)),
      put(
        'towel',
        [6.2, -8.6, 25],
        row(5, 0.6, (index) => patch(index % 2 ? '#ffffff' : '#2fa8e8', [0, 0.03, 0], [0.6, 1.6])),
      ),
      put(
        'sandcastle',
        [-4.4, -8.8],
        row(3, 0.7, (index) => [
          post('#e6b56c', [0, 0, 0], [0.42, 0.34], index === 1 ? 1.1 : 0.65),
          spike('#d9a055', [0, index === 1 ? 1.1 : 0.65, 0], 0.42, 0.45),
        ]),
      ),
    ]),
    {
      name: 'island',
      model: boulder('#2f8a78', '#6cc46a'),
      marks: [spot(-48, -110, 7), spot(-60, -112, 4.5, 60), spot(42, -130, 5, 170)],
    },
    {
      name: 'shell',
      model: { parts: [slab('#ff8a6b', [0, 0.04, 0], starOutline(5, 1, 0.42), 0.25, { turn: FLAT })] },
      scatter: [{ count: 9, x: [-9, 9], z: [-8, 1], scale: [0.14, 0.24], anywhere: true }],
    },
  ],
} satisfies World;
