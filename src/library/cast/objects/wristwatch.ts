import type { Thing } from '../../model.ts';
import { parts, revolve, ring } from '../../modelling/index.ts';
import { clockFace } from '../../plans/props/furnishing.ts';
import { moving } from '../../plans/props/moving.ts';
import { BROWN, GOLD } from '../../plans/props/palette.ts';
import { ACROSS, FORWARD, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['wrist watch', 'smartwatch'],
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'room',
  bestYaw: 15,
  coat: [BROWN],
  parts: parts(
    ring(BROWN, [0, 1, -0.6], 0.85, 0.06, { turn: ACROSS, scale: [1.12, 5.5, 0.75], name: 'strap' }),
    puck(GOLD, [0, 1, 0.08], 0.66, 0.24, { turn: FORWARD, gloss: 0.9, name: 'case' }),
    clockFace([0, 1, 0.2], 0.55),
    puck(GOLD, [0.72, 1, 0.08], 0.09, 0.14, { turn: ACROSS }),
  ),
  ...moving([0, 1, 0], 6, revolve('hand', 'roll', {}, -360)),
  sockets: { grip: { at: [0, 0.3, -0.3] } },
} satisfies Thing;
