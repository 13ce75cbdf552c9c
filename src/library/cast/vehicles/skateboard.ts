import type { Thing } from '../../model.ts';
import { box, smoothed, starOutline } from '../../modelling/index.ts';
import { wheeled } from '../../plans/wheeled.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { PURPLE, RED, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { disc, flat, FORWARD, puck, tile } from '../../plans/props/solids.ts';

const DECK = smoothed(
  symmetric([
    [0.34, -0.45],
    [0.34, 0.1],
    [0.34, 0.48],
  ]),
);

export default {
  metres: 0.8,
  habitat: 'park',
  ...wheeled(
    {
      axles: [
        [0.62, 0.15],
        [-0.62, 0.15],
      ],
      track: 0.3,
      wheel: [
        puck(YELLOW, [0, 0, 0], 1, 1.1, { turn: FORWARD }),
        disc(RED, [0, 0, 0], 0.4, 1.16, { sides: 5 }),
      ],
    },
    box(PURPLE, [0, 0.37, 0], [0.68, 0.11, 1.6], { name: 'deck' }),
    [1, -1].map((end) => [
      flat(PURPLE, [0, 0.45, end * 0.9], DECK, 0.11, {
        turn: [90 - end * 24, 0, 0],
        scale: [1, 0.62, 1],
        name: 'deck',
      }),
      tile(STEEL, [0, 0.23, end * 0.62], [0.5, 0.22, 0.12], { taper: [0.4, 1.6] }),
      tile(YELLOW, [0, 0.375, end * 0.5], [0.69, 0.115, 0.12]),
    ]),
    flat(WHITE, [0, 0.425, 0], starOutline(5, 0.27, 0.12), 0.02),
  ),
  category: 'object',
  natural: 'idle',
  riderAction: 'glide',
  coat: [PURPLE],
  sockets: { top: { at: [0, 0.43, 0], bone: 'body', width: 1.3 }, grip: { at: [0, 0.37, 0] } },
} satisfies Thing;
