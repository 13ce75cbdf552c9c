import type { Thing } from '../../model.ts';
import { box, group, lathe } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, RED, WHITE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { puck, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['milk carton'],
  category: 'food',
  plan: 'prop',
  metres: 0.24,
  habitat: 'kitchen',
  affords: ['drinkable'],
  coat: [BLUE],
  parts: group(
    { name: 'carton' },
    box(WHITE, [0, 0.8, 0], [0.95, 1.6, 0.95], { round: 0.03 }),
    tile(BLUE, [0, 0.7, 0], [0.97, 0.8, 0.97]),
    tile(BLUE, [0, 1.8, 0], [0.95, 0.4, 0.95], { taper: [1, 0.06] }),
    tile(WHITE, [0, 2.06, 0], [0.95, 0.14, 0.06]),
    lathe(WHITE, [0, 0.42, 0.48], curved([0, 0], [0.25, 0.04], [0.2, 0.3], [0, 0.56]), {
      scale: [1, 1, 0.15],
    }),
    puck(RED, [0, 1.85, 0.28], 0.17, 0.16, { turn: [48, 0, 0], bone: 'cap' }),
  ),
  ...posedIn('open', 'cap', [0, 1.85, 0.28], { x: 0.3, y: 0.2, roll: -50 }),
  sockets: { spout: { at: [0.4, 2, 0] }, grip: { at: [0, 0.6, -0.4] } },
} satisfies Thing;
