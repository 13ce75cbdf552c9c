import type { Thing } from '../../model.ts';
import { ball, mirrored, parts } from '../../modelling/index.ts';
import { INK, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { FORWARD, hoop, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['decal'],
  category: 'object',
  plan: 'prop',
  metres: 0.07,
  habitat: 'room',
  bestYaw: 0,
  flat: true,
  coat: [YELLOW],
  parts: parts(
    puck(WHITE, [0, 0.55, 0], 0.55, 0.03, { turn: FORWARD, name: 'rim' }),
    puck(YELLOW, [0, 0.55, 0], 0.47, 0.05, { turn: FORWARD }),
    mirrored(ball(INK, [0.16, 0.68, 0.03], [0.05, 0.08, 0.02])),
    hoop(INK, [0, 0.54, 0.03], 0.25, 0.03, { arc: 180, turn: [90, 0, 0] }),
  ),
  sockets: { grip: { at: [0, 0.1, 0] } },
} satisfies Thing;
