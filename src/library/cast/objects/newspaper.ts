import type { Part, Thing } from '../../model.ts';
import { group, repeat } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { lettering } from '../../plans/props/lettering.ts';
import { INK, STEEL, STONE } from '../../plans/props/palette.ts';
import { alternate, tile } from '../../plans/props/solids.ts';

const PAPER = '#ecebe4';
const column = (x: number, top: number, lines: number): Part[] =>
  repeat(lines, (line) => tile(STONE, [x, top - line * 0.11, 0.03], [0.52, 0.045, 0.01], { name: 'print' }));

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'room',
  bestYaw: 10,
  coat: [PAPER],
  parts: group(
    { turn: [-10, 0, 0] },
    repeat(3, (sheet) =>
      tile(alternate(sheet, PAPER, STEEL), [sheet * 0.06, 0.9, -sheet * 0.05], [1.9, 1.7, 0.04], {
        turn: [0, 0, sheet * -3],
        name: 'page',
      }),
    ),
    lettering(INK, [0, 1.48, 0.02], 0.32, ['N', 'E', 'W', 'S']),
    tile(INK, [0, 1.2, 0.03], [1.7, 0.025, 0.01]),
    picture([-0.3, 0.82, 0.02], [1.1, 0.6], 0),
    column(0.6, 1.08, 9),
    column(-0.59, 0.42, 3),
    column(0, 0.42, 3),
  ),
  sockets: { grip: { at: [0, 1.2, -0.3] } },
} satisfies Thing;
