import drum from '../cast/objects/drum.ts';
import type { Model } from '../model.ts';
import { group, lathe, repeat, swing, track } from '../modelling/index.ts';
import { block, circle, decal, lump, pane, points, post } from '../scenery/blocks.ts';
import { still } from '../scenery/borrow.ts';
import { indoors, walls } from '../scenery/indoors.ts';
import { aloft, cycle, put, set } from '../scenery/layout.ts';
import { CYAN, MAGENTA, neonDust, YELLOW } from '../scenery/neon.ts';
import { truss } from '../scenery/truss.ts';
import type { World } from '../world.ts';

const STEEL = '#8a8cb8';

const speaker = repeat(2, (level) => [
  block('#1c1a30', [0, level * 2.3, 0], [2.2, 2.2, 1.6]),
  decal('#6a6a9c', [0, level * 2.3 + 1.1, 0.82], circle(0.85)),
  decal('#0c0a1c', [0, level * 2.3 + 1.1, 0.84], circle(0.7)),
  decal(CYAN, [0, level * 2.3 + 1.1, 0.86], circle(0.22), { glow: 1 }),
]);

const spotlight: Model = {
  parts: [
    post('#24223c', [0, -0.6, 0], [0.42, 0.3], 0.9),
    lump('#ffffff', [0, -0.6, 0], [0.34, 0.15, 0.34], { glow: 1.4, halo: 1.3 }),
    lathe('#ffffff', [0, -9, 0], points(1.5, 0, 0.3, 8.4), { sides: 10, glow: 1, opacity: 0.16 }),
  ],
  coat: ['#ffffff'],
  bones: { root: { pivot: [0, 0, 0] } },
  ambient: { seconds: 4, tracks: [swing('root', 'roll', 22)] },
};

const equaliser: Model = {
  parts: repeat(7, (level) =>
    pane(level > 4 ? YELLOW : level > 2 ? MAGENTA : '#6a4aff', [0, 0.4 + level * 0.7, 0], [0.85, 0.52], {
      glow: 0.8,
    }),
  ),
  ambient: { seconds: 1.1, tracks: [track('root', 'y', [0, -0.45, -0.15, -0.6])] },
};

export default {
  ...indoors('#1c1048', ['#1e1848', '#0c0824'], 0.55),
  hour: 'night',
  light: {
    zenith: '#08041c',
    horizon: '#1c1048',
    glow: '#6a2ab8',
    key: '#fff0f8',
    fill: '#6a54c8',
    rim: MAGENTA,
  },
  places: [
    'stage',
    'concert',
    'nightclub',
    'night club',
    'club',
    'disco',
    'dance floor',
    'music studio',
    'recording studio',
    'music festival',
    'concert hall',
  ],
  hints: [
    'music',
    'gig',
    'karaoke',
    'rave',
    'party',
    'spotlight',
    'rock band',
    'orchestra',
    'jazz',
    'hip hop',
    'singing',
  ],
  scenery: [
    set('stage', [
      walls(['#241458', '#0c0828'], '#140c34', '#4a34a8', 0.6),
      [-17, -11.4, 11.4, 17].map((x) => put('truss', [x, Math.abs(x) * 0.8 - 22], truss(STEEL, 8))),
      put(
        'truss',
        [0, -12.9],
        [7.8, 13].map((y) => group({ at: [12, y, 0], turn: [0, 0, 90] }, truss(STEEL, 24))),
      ),
      [-1, 1].map((side) => [
        put('speaker', [side * 8.4, -10.5, -side * 20], speaker),
        put('speaker', [side * 14, -6, -side * 40], speaker),
      ]),
      put('drum', [5.4, -10.6], still(drum, 2)),
      put(
        'microphone',
        [-5.2, -9.6],
        block(STEEL, [0, 0, 0], [0.07, 3, 0.07]),
        post(STEEL, [0, 0, 0], [0.5, 0.05], 0.2),
        lump('#d8dcf0', [0.1, 3.1, 0], [0.18, 0.26, 0.18]),
      ),
    ]),
    {
      name: 'light wall',
      model: equaliser,
      marks: Array.from({ length: 19 }, (_, index) => aloft([(index - 9) * 1.1, 0.6, -14.7])),
    },
    {
      name: 'spotlight',
      model: spotlight,
      marks: [-9, -5.6, -2, 2, 5.6, 9].map((x, index) =>
        aloft([x, 7.2, -12.6], 1, cycle([CYAN, MAGENTA, YELLOW] as const, index)),
      ),
    },
  ],
  particles: [neonDust([0.1, -0.5, 0])],
} satisfies World;
