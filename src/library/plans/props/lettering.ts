import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Vec2 } from '../../model.ts';
import { group } from '../../modelling/index.ts';
import { oval } from './outlines.ts';
import { row, wire } from './solids.ts';

/** Strokes in a cell that is 2 wide and 4 tall, about its middle. Those of three points or more are curves. */
const STROKES = {
  E: [
    [
      [-1, -2],
      [-1, 2],
    ],
    [
      [-1, 2],
      [1, 2],
    ],
    [
      [-1, 0],
      [0.6, 0],
    ],
    [
      [-1, -2],
      [1, -2],
    ],
  ],
  N: [
    [
      [-1, -2],
      [-1, 2],
    ],
    [
      [-1, 2],
      [1, -2],
    ],
    [
      [1, -2],
      [1, 2],
    ],
  ],
  O: [oval([0, 0], [1, 2]).concat([[0.95, 0.62]])],
  P: [
    [
      [-1, -2],
      [-1, 2],
    ],
    [
      [-1, 2],
      [0.3, 1.9],
      [1, 0.9],
      [0.3, -0.1],
      [-1, -0.2],
    ],
  ],
  S: [
    [
      [0.9, 1.4],
      [0, 2],
      [-0.9, 1.1],
      [0, 0],
      [0.9, -1.1],
      [0, -2],
      [-0.9, -1.4],
    ],
  ],
  T: [
    [
      [-1, 2],
      [1, 2],
    ],
    [
      [0, 2],
      [0, -2],
    ],
  ],
  W: [
    [
      [-1.3, 2],
      [-0.7, -2],
    ],
    [
      [-0.7, -2],
      [0, 1],
    ],
    [
      [0, 1],
      [0.7, -2],
    ],
    [
      [0.7, -2],
      [1.3, 2],
    ],
  ],
} satisfies Record<string, Vec2[][]>;

/** Raised letters that face +z, centred on `at`. */
export const lettering = (paint: Hex, at: Vec3, height: number, letters: (keyof typeof STROKES)[]): Part[] =>
  group(
    { at, scale: [height / 4, height / 4, height / 10], glow: 0.4, name: 'letter' },
    row(letters.length, 3.3, (offset, index) =>
      STROKES[letters[index]!].map((stroke) =>
        wire(
          paint,
          0.4,
          stroke.map(([x, y]): Vec3 => [x + offset, y, 0]),
        ),
      ),
    ),
  );
