import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { around, ball, group, lathe, parts, ring } from '../../modelling/index.ts';
import { BROWN, CREAM, PINK, RED } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

const scoop = (paint: Hex, y: number, radius: number): Part[] =>
  group(
    { name: 'scoop', bone: 'contents' },
    ball(paint, [0, y, 0], radius),
    around(8, () => ball(paint, [0, y - radius * 0.5, radius * 0.8], radius * 0.32)),
  );

export default {
  synonyms: ['ice cream cone', 'icecream', 'gelato'],
  category: 'food',
  plan: 'prop',
  metres: 0.16,
  habitat: 'beach',
  coat: [PINK],
  parts: parts(
    lathe(
      '#e3a455',
      [0, 0, 0],
      [
        [0, 0],
        [0.05, 0.02],
        [0.46, 1.25],
        [0, 1.25],
      ],
      { name: 'cone' },
    ),
    [0.35, 0.6, 0.85].map((y) =>
      [1, -1].map((side) =>
        ring(BROWN, [0, y, 0], 0.035 + y * 0.335, 0.014, { turn: [0, 0, side * 20], name: 'cone' }),
      ),
    ),
    scoop(PINK, 1.48, 0.52),
    scoop(CREAM, 2.05, 0.44),
    ball(RED, [0, 2.56, 0], 0.13, { gloss: 1, name: 'cherry', bone: 'contents' }),
  ),
  ...hiddenIn('empty', 'contents', [0, 1.2, 0]),
  sockets: { grip: { at: [0, 0.55, 0] }, top: { at: [0, 1.25, 0], width: 0.9 } },
} satisfies Thing;
