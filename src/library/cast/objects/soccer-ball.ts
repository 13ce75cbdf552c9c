import type { Part, Thing } from '../../model.ts';
import { ball, group, lathe, repeat } from '../../modelling/index.ts';
import { INK, WHITE } from '../../plans/props/palette.ts';

/** Twelve patches, at the corners of an icosahedron: one at each pole and two staggered rings of five. */
const patch = (pitch: number, yaw: number): Part =>
  lathe(
    INK,
    [0, 0, 0],
    [
      [0.36, 0.9],
      [0.37, 0.975],
      [0.18, 1.015],
      [0, 1.025],
    ],
    { sides: 5, turn: [pitch, yaw, 0], name: 'patch' },
  );

export default {
  synonyms: ['sports ball', 'football', 'ball'],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'stadium',
  coat: [WHITE],
  parts: group(
    { turn: [68, -20, 0], gloss: 0.5 },
    ball(WHITE, [0, 0, 0], 1),
    patch(0, 0),
    patch(180, 0),
    repeat(5, (index) => [patch(63.4, index * 72), patch(116.6, index * 72 + 36)]),
  ),
  sockets: { grip: { at: [0, -0.6, -0.5] }, top: { at: [0, 1, 0] } },
} satisfies Thing;
