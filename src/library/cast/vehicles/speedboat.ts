import type { Thing } from '../../model.ts';
import { ball, box, parts } from '../../modelling/index.ts';
import { hull } from '../../plans/props/boats.ts';
import { CREAM, GLOSSY, INK, RED, SLATE, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { glazing } from '../../plans/wheeled.ts';

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 6,
  habitat: 'ocean',
  natural: 'sail',
  bestYaw: 68,
  riderAction: 'sit',
  coat: [RED],
  parts: parts(
    hull(RED, WHITE, [1.15, 0.45, 3.2], WHITE),
    ball(WHITE, [0, 0.03, 0.75], [0.48, 0.16, 0.72], GLOSSY),
    glazing([0, 0.32, 0.3], [0.95, 0.42, 0.07], { turn: [-30, 0, 0], taper: [0.8, 1] }),
    box(CREAM, [0, 0.22, -0.85], [0.85, 0.42, 0.16], { name: 'seat' }),
    box(INK, [0, 0.2, -1.68], [0.36, 0.42, 0.4], { round: 0.1, name: 'motor' }),
    tile(SLATE, [0, -0.2, -1.7], [0.1, 0.5, 0.16]),
  ),
  sockets: { seat: { at: [0, 0.12, -0.45], width: 0.7 }, top: { at: [0, 0.05, -0.45], width: 0.7 } },
} satisfies Thing;
