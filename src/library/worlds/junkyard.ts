import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { group, lathe, repeat } from '../modelling/index.ts';
import { beam, block, lump, points, post } from '../scenery/blocks.ts';
import { barrel } from '../scenery/cargo.ts';
import { cycle, put, row, set, underfoot, vary } from '../scenery/layout.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { parkedCar, TYRE } from '../scenery/parked-car.ts';
import type { World } from '../world.ts';

const RUST = '#9a5a36';
const FADED: readonly Hex[] = ['#b8503c', '#5c86a8', '#c8a848', RUST, '#6c9a7c', '#a8a8b0'];

const wreck = (index: number): Part[] =>
  group(
    {
      turn: [vary(index) * 14 - 7, 70 + vary(index + 2) * 40, vary(index + 5) * 18 - 9],
      scale: [1, 0.75, 1],
    },
    parkedCar(cycle(FADED, index), '#34303c').parts,
  );

const stack = (count: number, first: number): Part[] =>
  repeat(count, (level) =>
    group({ at: [vary(level + first) - 0.5, level * 1.3 - 0.15, 0] }, wreck(first + level)),
  );

const heap = [
  lump('#6c5444', [0, 0, 0], [6, 4, 4]),
  repeat(26, (index) => {
    const across = vary(index) * 2 - 1;
    const rise = vary(index + 40) * (1 - Math.abs(across));
    return block(
      cycle(FADED, index),
      [across * 5.5, rise * 4, 3.4 - rise * 2.6 - Math.abs(across)],
      [0.3 + vary(index + 9) * 1.5, 1.4, 0.5],
      {
        turn: [index * 50, index * 80, index * 35],
      },
    );
  }),
];

const tyres = (count: number): Part[] =>
  repeat(count, (level) =>
    lathe(
      TYRE,
      [vary(level) * 0.3, level * 0.46, 0],
      points(0.65, 0, 0.85, 0.22, 0.65, 0.45, 0.4, 0.4, 0.4, 0),
      { sides: 10 },
    ),
  );

export default {
  ...outdoors('day'),
  places: ['junk yard', 'scrapyard', 'scrap yard', 'salvage yard', 'landfill', 'garbage dump', 'scrap heap'],
  hints: ['junk', 'scrap metal'],
  ground: { colors: ['#b0906c', '#86694e'] },
  scenery: [
    set('junkyard', [
      put('wrecked cars', [-5.4, -12], stack(3, 0)),
      put('wrecked cars', [6.4, -13], stack(3, 4)),
      put('wrecked cars', [-14, -12, 25], stack(2, 8)),
      [
        [0, -23],
        [-13, -22],
        [15, -18],
      ].map(([x, z]) => put('scrap heap', [x!, z!], heap)),
      put('tyres', [10.5, -9], tyres(4)),
      put('tyres', [-9.6, -8.6], tyres(2)),
      put('oil drum', [2.6, -10.5], barrel(RUST)),
      put(
        'crane',
        [11, -24],
        beam('#e0a82a', [0, 0, 0], [-1, 10, 0], 0.7),
        beam('#e0a82a', [-1, 10, 0], [-8, 9.6, 2], 0.5),
        post(TYRE, [-8, 7.4, 2], 0.06, 2.2),
        post(TYRE, [-8, 7, 2], [1.1, 0.7], 0.5),
        group({ at: [-8, 5.4, 2] }, wreck(2)),
      ),
      put(
        'fence',
        [0, -29],
        row(40, 2, (index) => block(index % 3 ? '#8c8c94' : RUST, [0, 0, 0], [1.9, 3 + vary(index), 0.1])),
      ),
    ]),
    {
      name: 'scrap',
      model: { parts: [block(RUST, [0, 0, 0], [1, 0.12, 0.6], { turn: [10, 0, 12] })], coat: [RUST] },
      scatter: underfoot(30, [0.4, 0.9], FADED),
    },
  ],
  particles: motes('#f0dcb8'),
} satisfies World;
