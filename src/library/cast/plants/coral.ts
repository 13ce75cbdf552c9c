import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { ball, group, parts, tube } from '../../modelling/index.ts';
import { ORANGE, PINK, PURPLE, SAND } from '../../plans/props/palette.ts';

const sprig = (paint: Hex): Part[] =>
  parts(
    tube(paint, [
      [0, 0, 0, 0.17],
      [0.05, 0.8, 0, 0.14],
      [0, 1.7, 0, 0.12],
    ]),
    [0.5, 0.9].map((y, index) =>
      tube(paint, [
        [0, y, 0, 0.12],
        [index ? -0.35 : 0.4, y + 0.22, 0, 0.11],
        [index ? -0.42 : 0.48, y + 0.62, 0, 0.1],
      ]),
    ),
  );

export default {
  category: 'plant',
  plan: 'prop',
  metres: 1,
  habitat: 'underwater',
  bestYaw: 5,
  coat: [PINK],
  affords: ['rooted'],
  parts: parts(
    ball(SAND, [0, 0.12, 0], [1.1, 0.25, 0.7], { rough: 0.15, faceted: true }),
    group({ at: [0, 0.2, 0] }, sprig(PINK)),
    [ORANGE, PURPLE].map((paint, index) =>
      group({ at: [index ? 0.5 : -0.5, 0.15, 0.25], turn: [8, index * 180, 28], scale: 0.75 }, sprig(paint)),
    ),
  ),
  sockets: { top: { at: [0, 2, 0], width: 0.8 } },
} satisfies Thing;
