import type { Thing } from '../../model.ts';
import { ball, parts } from '../../modelling/index.ts';
import { burning, flame } from '../../plans/props/moving.ts';
import { CRIMSON, SAND } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['lit match', 'match stick'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'room',
  coat: [SAND],
  posedBy: { on: 'strike flare', off: 'burn_out' },
  parts: parts(
    tile(SAND, [0, 0.8, 0], [0.2, 1.6, 0.2]),
    ball(CRIMSON, [0, 1.62, 0], [0.22, 0.3, 0.22], { name: 'head' }),
    flame([0, 1.5, 0], 1.5),
  ),
  ...burning([0, 1.62, 0]),
  sockets: { grip: { at: [0, 0.35, 0] }, spout: { at: [0, 1.9, 0] } },
} satisfies Thing;
