import { around, lathe } from '../modelling/index.ts';
import { beam, points } from './blocks.ts';

export const parasol = [
  beam('#fff6e6', [0, 0, 0], [0, 4, 0], 0.1),
  around(10, (index) =>
    lathe(index % 2 ? '#ff5a5f' : '#fff6e6', [0, 3.4, 0], points(0, 0.3, 2.3, 0, 1.4, 0.7, 0, 1), {
      sides: 1,
      arc: 36,
    }),
  ),
];
