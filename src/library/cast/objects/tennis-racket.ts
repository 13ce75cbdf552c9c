import type { Part, Thing } from '../../model.ts';
import { ball, group, mirrored, rod } from '../../modelling/index.ts';
import { BLUE, INK, WHITE } from '../../plans/props/palette.ts';
import { hoop, puck, row, tile } from '../../plans/props/solids.ts';

const STRUNG = 0.58;
const string = (offset: number): Part =>
  tile(WHITE, [offset, 0, 0], [0.022, 2 * Math.sqrt(STRUNG ** 2 - offset ** 2), 0.022], { name: 'string' });

export default {
  synonyms: ['racket', 'racquet', 'tennis racquet'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'tennis court',
  bestYaw: 8,
  coat: [BLUE],
  parts: group(
    { turn: [0, 0, -14], gloss: 0.6 },
    group(
      { at: [0, 1.85, 0], scale: [1, 1.28, 1] },
      hoop(BLUE, [0, 0, 0], 0.6, 0.06, { name: 'frame' }),
      row(7, 0.15, string),
      group({ turn: [0, 0, 90] }, row(9, 0.12, string)),
    ),
    mirrored(rod(BLUE, [0, 0.68, 0], [0.32, 1.2, 0], 0.05)),
    puck(WHITE, [0, 0.36, 0], 0.09, 0.72, { name: 'handle' }),
    puck(INK, [0, 0.03, 0], 0.105, 0.08),
    ball('#d6ee3c', [0.16, 1.72, 0.2], 0.19, { gloss: 0, name: 'ball' }),
  ),
  sockets: { grip: { at: [0.08, 0.32, 0] } },
} satisfies Thing;
