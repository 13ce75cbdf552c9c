import type { Thing } from '../../model.ts';
import { box, cylinder, group, parts, repeat, revolve } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { INK, RED, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { FORWARD, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['drill', 'electric drill'],
  category: 'object',
  plan: 'prop',
  metres: 0.28,
  habitat: 'building site',
  bestYaw: 70,
  coat: [YELLOW],
  parts: parts(
    box(YELLOW, [0, 1.42, 0], [0.48, 0.55, 1.25], { round: 0.2, gloss: 0.6 }),
    box(INK, [0, 0.75, -0.25], [0.34, 1, 0.4], { round: 0.13, turn: [12, 0, 0], name: 'handle' }),
    box(YELLOW, [0, 0.16, -0.2], [0.54, 0.32, 0.85], { name: 'battery' }),
    tile(RED, [0, 1.02, 0.08], [0.12, 0.2, 0.16], { name: 'trigger' }),
    row(3, 0.12, (z) => tile(INK, [0, 1.42, z - 0.3], [0.5, 0.2, 0.05], { name: 'vent' })),
    group(
      { at: [0, 1.42, 0.6], turn: FORWARD, bone: 'bit' },
      cylinder(INK, [0, 0.18, 0], [0.22, 0.13], 0.4, { sides: 10, faceted: true, name: 'chuck' }),
      cylinder(STEEL, [0, 0.68, 0], 0.04, 0.66),
      repeat(4, (turn) =>
        cylinder(STEEL, [0, 0.55 + turn * 0.12, 0], 0.07, 0.03, { turn: [25, 0, 0], sides: 8 }),
      ),
    ),
  ),
  ...moving([0, 1.42, 0.6], 0.5, revolve('bit', 'roll')),
  sockets: { grip: { at: [0, 0.75, -0.25] } },
} satisfies Thing;
