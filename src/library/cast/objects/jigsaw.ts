import type { Thing } from '../../model.ts';
import { group, repeat } from '../../modelling/index.ts';
import { BLUE, BROWN, GREEN, ORANGE, RED, YELLOW } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { alternate, disc, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['jigsaw puzzle'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'room',
  bestYaw: 0,

  // It is propped up, so that its picture is seen. `on` has its last pieces in.
  parts: group(
    { turn: [-48, 0, 0] },
    tile(BROWN, [0, 0.78, -0.05], [2.15, 1.62, 0.06], { name: 'tray' }),
    row(4, 0.51, (x, column) =>
      repeat(3, (line) => {
        const paint = alternate(column + line * 2, RED, YELLOW, BLUE, GREEN, ORANGE);
        const isLast = (line === 2 && column !== 3) || (line === 1 && column === 2);
        return group(
          { at: [x, 0.27 + line * 0.51, 0], bone: isLast ? 'last' : 'root', name: 'piece' },
          tile(paint, [0, 0, 0], [0.48, 0.48, 0.06]),
          column < 3 ? disc(paint, [0.32, 0, 0.02], 0.1, 0.07) : [],
          line > 0 ? disc(paint, [0, -0.32, 0.02], 0.1, 0.07) : [],
        );
      }),
    ),
  ),
  ...shownIn('on', 'last', [0, 0.8, -0.9]),
} satisfies Thing;
