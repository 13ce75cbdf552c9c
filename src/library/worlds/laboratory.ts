import { group, lathe, repeat } from '../modelling/index.ts';
import { block, circle, decal, pane, points, post } from '../scenery/blocks.ts';
import { bubbles } from '../scenery/bubbles.ts';
import { cupboards } from '../scenery/fittings.ts';
import { against, chequers, indoors, walls, wallTiles } from '../scenery/indoors.ts';
import { cycle, flanks, put, row, set, vary } from '../scenery/layout.ts';
import { crossing } from '../scenery/movement.ts';
import { bottles } from '../scenery/shelves.ts';
import type { World } from '../world.ts';

const BREWS = ['#5aff9a', '#ff6ad0', '#5ad8ff', '#ffe05a'] as const;

const workbench = [
  cupboards('#c8d4e4', '#e8f0f8', 4, 0, 2),
  block('#2c3858', [0, 2.2, 1], [5.8, 0.2, 2.2]),
  row(4, 1.3, (index) =>
    group(
      { at: [0, 2.4, 1.4], scale: 0.8 + vary(index) * 0.5 },
      post(cycle(BREWS, index), [0, 0, 0], [0.55, 0.28], 0.55, { glow: 1, halo: 1 }),
      lathe('#d8f4ff', [0, 0.55, 0], points(0.28, 0, 0.13, 0.3, 0.13, 0.75, 0.19, 0.8), {
        sides: 8,
        gloss: 1,
      }),
    ),
  ),
];

const tank = [
  [0, 5.2].map((y) => post('#5a6890', [0, y, 0], 1.3, 0.8, { sides: 12 })),
  post(['#5aff9a', '#14887a'], [0, 0.8, 0], 1.1, 4.4, { sides: 12, glow: 0.8, halo: 3 }),
  post('#5a6890', [0, 6, 0], 0.25, 30),
];

export default {
  ...indoors('#4a6a94', ['#6c88b0', '#344870'], 0.4),
  places: ['lab', 'research facility', 'science lab', 'clean room', 'observatory'],
  hints: [
    'science',
    'experiment',
    'chemistry',
    'chemical',
    'microscope',
    'beaker',
    'test tube',
    'potion',
    'molecule',
    'dna',
    'invention',
  ],
  scenery: [
    set('laboratory', [
      walls(['#5f8cb0', '#2c4470'], '#44648f', '#a8c0dc', 4),
      wallTiles('#34507c', 4),
      chequers('#5874a0'),
      against(
        'screen',
        0,
        block('#1c2444', [0, 4.3, 0.1], [6, 3.6, 0.2]),
        row(14, 0.38, (index) =>
          [-1, 1].map((strand) =>
            decal(
              strand > 0 ? BREWS[2] : BREWS[1],
              [0, 6.1 + strand * Math.sin(index * 0.6), 0.22],
              circle(0.13, 6),
              { glow: 1.2 },
            ),
          ),
        ),
      ),
      [-20, -7.2, 6.4, 20].map((along) => against('workbench', along, workbench)),
      against(
        'periodic table',
        -7.4,
        repeat(4, (period) =>
          row(9, 0.5, (family) =>
            period < 2 && family > period && family < 8 - period * 3
              ? []
              : pane(cycle(BREWS, family >> 1), [0, 6.9 - period * 0.5, 0.1], [0.42, 0.42], { glow: 0.3 }),
          ),
        ),
      ),
      against(
        'shelf',
        6.4,
        block('#ffffff', [0, 5.2, 0.4], [4.6, 0.14, 0.8]),
        group({ at: [0, 5.34, 0.5] }, bottles(7, BREWS, 0.7)),
      ),
      [-12.4, 10.8].map((x) => put('tank', [x, -12.4], tank)),
    ]),
    {
      ...bubbles,
      scatter: flanks({
        count: 6,
        x: [4.6, 9],
        y: [4.6, 4.8],
        z: [-13.8, -13.4],
        scale: [0.07, 0.16],
        yaw: [0, 0],
        path: crossing([0, 2.6, 0], 2),
      }),
    },
  ],
} satisfies World;
