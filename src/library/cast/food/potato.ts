import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { ball, group, parts, repeat, tube } from '../../modelling/index.ts';
import { opening } from '../../plans/props/mechanisms.ts';
import { BROWN, WOOD } from '../../plans/props/palette.ts';

const tuber = (paint: Hex, girth: number): Part =>
  tube(paint, [
    [-0.38, 0.52, 0, girth],
    [0.05, 0.5, 0, girth * 0.97],
    [0.45, 0.56, 0, girth * 0.82],
  ]);

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.1,
  habitat: 'kitchen',
  affords: ['edible', 'rolls'],
  coat: [WOOD],
  posedBy: { open: 'peel' },
  parts: parts(
    group(
      { bone: 'whole', name: 'potato' },
      tuber(WOOD, 0.52),
      repeat(9, (eye) =>
        group(
          { at: [((eye * 4) % 9) * 0.1 - 0.45, 0.51, 0], turn: [eye * 40, 0, 0] },
          ball(BROWN, [0, 0, 0.48], [0.07, 0.045, 0.045]),
        ),
      ),
    ),
    group({ bone: 'opened', name: 'potato' }, tuber('#fbe7a1', 0.48)),
  ),
  ...opening([0, 0.5, 0]),
  sockets: { grip: { at: [0, 0.5, 0] } },
} satisfies Thing;
