import type { Thing } from '../../model.ts';
import { box, mirrored, parts, rod } from '../../modelling/index.ts';
import { BROWN, PINK, WHITE, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

const BOARD = '#2c5c4a';

export default {
  synonyms: ['blackboard', 'notice board'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.8,
  affords: ['writable'],
  habitat: 'classroom',
  bestYaw: 12,
  coat: [BOARD],
  parts: parts(
    box(WOOD, [0, 1.5, 0], [2.4, 1.55, 0.1], { name: 'frame' }),
    tile(BOARD, [0, 1.5, 0.03], [2.2, 1.35, 0.07], { gloss: 0, name: 'board' }),
    box(WOOD, [0, 0.74, 0.12], [2.2, 0.07, 0.24], { name: 'ledge' }),
    [WHITE, YELLOW, PINK].map((paint, index) =>
      rod(paint, [index * 0.3 - 0.9, 0.81, 0.16], [index * 0.3 - 0.74, 0.81, 0.16], 0.035, { name: 'chalk' }),
    ),
    tile(WHITE, [0.7, 0.8, 0.15], [0.36, 0.05, 0.14], { name: 'eraser' }),
    box(BROWN, [0.7, 0.86, 0.15], [0.38, 0.09, 0.15], { name: 'eraser' }),
    mirrored(
      box(BROWN, [1.25, 0.95, 0], [0.12, 1.8, 0.12], { name: 'stand' }),
      box(BROWN, [1.25, 0.06, 0], [0.15, 0.12, 0.9], { name: 'stand' }),
    ),
  ),
  sockets: { top: { at: [0, 2.25, 0], width: 1 } },
} satisfies Thing;
