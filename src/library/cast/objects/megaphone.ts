import type { Thing } from '../../model.ts';
import { box, group, lathe, ring } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, INK, RED, SLATE, WHITE } from '../../plans/props/palette.ts';
import { FORWARD, puck } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['bullhorn'],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'stadium',
  bestYaw: 60,
  coat: [WHITE],
  parts: group(
    GLOSSY,
    group(
      { at: [0, 1.05, -0.5], turn: FORWARD },
      lathe(WHITE, [0, 0, 0], curved([0.26, 0], [0.34, 0.7], [0.72, 1.3])),
      lathe(SLATE, [0, 0, 0], points(0.72, 1.3, 0.2, 0.8, 0, 1.1)),
      ring(RED, [0, 1.3, 0], 0.72, 0.06),
      puck(RED, [0, -0.1, 0], 0.33, 0.5),
    ),
    box(INK, [0, 0.42, -0.35], [0.2, 0.84, 0.26], { name: 'handle' }),
  ),
  sockets: { grip: { at: [0, 0.35, -0.35] }, spout: { at: [0, 1.05, 0.8] } },
} satisfies Thing;
