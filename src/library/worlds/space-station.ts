import type { Model } from '../model.ts';
import { box, group, parts, repeat } from '../modelling/index.ts';
import { block, circle, decal, pane, points } from '../scenery/blocks.ts';
import { against, chequers, indoors, onEachWall, stripes, walls } from '../scenery/indoors.ts';
import { cycle, row, set, spot, vary } from '../scenery/layout.ts';
import { pulsing } from '../scenery/movement.ts';
import { CYAN, MAGENTA, YELLOW } from '../scenery/neon.ts';
import { motes } from '../scenery/outdoors.ts';
import type { World } from '../world.ts';

const PORT = points(-4.6, 0, 4.6, 0, 6, 1.6, 6, 4.4, 4.6, 6, -4.6, 6, -6, 4.4, -6, 1.6);

const porthole = [
  decal(CYAN, [0, 1.85, 0.1], PORT, { scale: [1.03, 1.05, 1], glow: 1 }),
  decal(['#241868', '#04041c'], [0, 2, 0.14], PORT, { glow: 0.8 }),
  row(30, 0.35, (index) => pane('#ffffff', [0, 2.6 + vary(index) * 4.8, 0.16], [0.06, 0.06], { glow: 1.4 })),
  decal(['#1c3ca8', '#5ad8ff'], [3.6, 5.6, 0.18], circle(1.3, 24), { glow: 0.8 }),
];

const controls: Model = {
  parts: parts(
    block(['#3c4470', '#a8b4d8'], [0, 0, 0], [3.6, 2, 1.4], { taper: [1.1, 1] }),
    group(
      { at: [0, 2.6, -0.2], turn: [-25, 0, 0] },
      box('#1c2040', [0, 0, 0], [3.9, 1.6, 0.2], { round: 0 }),
      pane(['#1478b8', CYAN], [-0.9, 0, 0.12], [1.7, 1.2], { glow: 0.9 }),
      repeat(3, (line) =>
        row(4, 0.4, (index) =>
          pane(
            cycle([MAGENTA, YELLOW, CYAN] as const, line + index * 2),
            [1, 0.4 - line * 0.4, 0.12],
            [0.26, 0.24],
            { glow: 1 },
          ),
        ),
      ),
    ),
  ),
  ambient: pulsing(0.4, 1.4),
};

export default {
  ...indoors('#242c5c', ['#465080', '#20264c'], 0.45),
  hour: 'night',
  light: {
    zenith: '#0c1030',
    horizon: '#242c5c',
    glow: '#242c5c',
    key: '#eef4ff',
    fill: '#7a88d0',
    rim: CYAN,
  },
  places: [
    'cockpit',
    'control room',
    'mission control',
    'command center',
    'airlock',
    'server room',
    'data center',
    'bunker',
  ],
  hints: ['hologram', 'mainframe', 'supercomputer'],
  scenery: [
    set('space station', [
      walls(['#a8b4d8', '#48548c'], '#3c4470', '#242848', 1.4),
      chequers('#384070', 3),
      stripes('#343c68', 3.2, 0.1, [1.5, 30]),
      onEachWall('light strip', (width) =>
        [0.7, 9.2].map((y) => pane(CYAN, [0, y, 0.12], [width, 0.12], { glow: 1.2 })),
      ),
      [-22, 0, 22].map((along) => against('window', along, porthole)),
      [-9.6, 9.6].map((along) =>
        against(
          'light strip',
          along,
          row(3, 0.6, () => pane(MAGENTA, [0, 6, 0.12], [0.18, 2.6], { glow: 1 })),
        ),
      ),
    ]),
    {
      name: 'controls',
      model: controls,
      marks: [spot(-7.2, -11, 1, 25), spot(7.2, -11, 1, -25), spot(-13, -7, 1, 45), spot(13, -7, 1, -45)],
    },
  ],
  particles: motes(CYAN),
} satisfies World;
