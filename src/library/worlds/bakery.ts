import type { Part } from '../model.ts';
import { parts } from '../modelling/index.ts';
import { block, lump, pane, post } from '../scenery/blocks.ts';
import { pendants } from '../scenery/fittings.ts';
import { against, chequers, indoors, walls } from '../scenery/indoors.ts';
import { cycle, put, row, set } from '../scenery/layout.ts';
import type { World } from '../world.ts';

const WOOD = '#8a5634';
const CREAM = '#fff4e0';
const PINK = '#ff86b3';
const CRUST = ['#c07a30', '#eab464'] as const;

const loaf = (y: number): Part[] =>
  parts(
    lump(CRUST, [0, y + 0.35, 0.6], [0.75, 0.45, 0.45], { faceted: false, sides: 8 }),
    row(3, 0.32, () => pane(CREAM, [0, y + 0.52, 1.02], [0.08, 0.34], { turn: [-25, 0, -25] })),
  );

const baguette = (y: number): Part =>
  lump(CRUST, [0, y + 0.8, 0.6], [0.2, 0.85, 0.2], { faceted: false, turn: [0, 0, -12] });

const rack = [
  pane('#5c3a26', [0, 4.4, 0.1], [7, 5.6]),
  [1.6, 3, 4.9, 7.1].map((y) => block(WOOD, [0, y, 0.5], [7.2, 0.16, 1.1])),
  [1.75, 3.15].map((y) => row(4, 1.7, () => loaf(y))),
  row(9, 0.72, () => baguette(5.05)),
  row(8, 0.95, (index) => block(index % 2 ? CREAM : PINK, [0, 7.2, 0.9], [0.95, 0.8, 0.6])),
];

const cake = (index: number): Part[] => {
  const icing = cycle([PINK, '#6a4030', '#ffd86a'] as const, index);
  return parts(
    post(CREAM, [0, 1.9, 0], [0.2, 0.85], 0.25),
    post(icing, [0, 2.15, 0], 0.7, 0.55, { sides: 12 }),
    post(CREAM, [0, 2.7, 0], 0.72, 0.1, { sides: 12 }),
    post(icing, [0, 2.8, 0], 0.45, 0.4, { sides: 12 }),
    lump('#e8433f', [0, 3.32, 0], 0.14),
  );
};

const counter = [
  block('#8fd6c8', [0, 0, 0], [6, 1.75, 1.8]),
  block(CREAM, [0, 1.75, 0], [6.3, 0.15, 2.1]),
  row(3, 1.9, cake),
];

export default {
  ...indoors('#f4dcc0', ['#f4e4cc', '#d8bc9c']),
  places: ['bakery shop', 'bakeshop', 'patisserie', 'cake shop', 'pastry shop'],
  hints: [],
  scenery: [
    set('bakery', [
      walls(['#ffe8cc', '#f4d0a8'], '#f4a8b8', CREAM),
      chequers('#c89468'),
      [-18, -8, 0, 8, 18].map((along) => against('bread', along, rack)),
      [-1, 1].map((side) => put('cakes', [side * 7, -9.8, side * -12], counter)),
    ]),
    pendants(PINK),
  ],
} satisfies World;
