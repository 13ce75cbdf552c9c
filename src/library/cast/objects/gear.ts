import type { Thing } from '../../model.ts';
import { slab } from '../../modelling/index.ts';
import { spinning, stoppable } from '../../plans/props/moving.ts';
import { oval } from '../../plans/props/outlines.ts';
import { DARK_STRAW, GOLD } from '../../plans/props/palette.ts';
import { hoop, radiating, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cog', 'cogwheel'],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'room',
  affords: ['rolls'],
  flat: true,
  bestYaw: 15,
  coat: [GOLD],
  posedBy: { on: 'start spin turn rotate', off: 'stop' },
  parts: stoppable(
    slab(GOLD, [0, 1, 0], oval([0, 0], [0.75, 0.75]), 0.26, {
      holes: [oval([0, 0], [0.22, 0.22])],
      gloss: 0.8,
    }),
    hoop(DARK_STRAW, [0, 1, 0.12], 0.4, 0.05),
    radiating(10, [0, 1, 0], () =>
      tile(GOLD, [0, 0.85, 0], [0.3, 0.3, 0.26], { taper: [0.6, 1], gloss: 0.8, name: 'tooth' }),
    ),
  ),
  ...spinning([0, 1, 0], 4, 'roll'),
  sockets: { grip: { at: [0, 0.4, -0.13] } },
} satisfies Thing;
