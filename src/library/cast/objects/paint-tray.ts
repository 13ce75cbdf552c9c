import type { Thing } from '../../model.ts';
import { box, group } from '../../modelling/index.ts';
import { BLUE, SLATE, STEEL } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['roller tray'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'room',
  coat: [BLUE],
  affords: ['drinkable'],
  parts: group(
    { at: [0, 0.1, 0], turn: [10, 0, 0] },
    box(SLATE, [0, 0.15, 0], [2.1, 0.3, 1.3], { taper: [1.08, 1.1] }),
    tile(BLUE, [0.45, 0.3, 0], [1.1, 0.04, 1.2], { gloss: 1, name: 'paint' }),
    row(4, 0.22, (x) => tile(STEEL, [x - 0.6, 0.32, 0], [0.08, 0.06, 1.1])),
  ),
  sockets: { inside: { at: [0.4, 0.35, 0], width: 1.2 }, top: { at: [0, 0.45, 0], width: 1.6 } },
} satisfies Thing;
