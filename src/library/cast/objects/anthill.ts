import type { Thing } from '../../model.ts';
import { ball, group, parts, ring } from '../../modelling/index.ts';
import { heap, HEAP_SOCKETS } from '../../plans/props/heaps.ts';
import { COCOA, INK, SAND, WOOD } from '../../plans/props/palette.ts';
import { dome, tile } from '../../plans/props/solids.ts';

const ant = group(
  { name: 'ant' },
  [-0.16, 0, 0.17].map((x) => ball(INK, [x, 0, 0.05], x ? 0.1 : 0.065)),
  [-35, 0, 35].map((roll) => tile(INK, [0, 0, 0.04], [0.025, 0.36, 0.025], { turn: [0, 0, roll] })),
);

export default {
  synonyms: ['ant hill'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'meadow',
  bestYaw: 0,
  coat: [WOOD, SAND],
  affords: ['rooted', 'breakable'],
  parts: parts(
    heap([WOOD, SAND]),
    ring(SAND, [0, 1.38, 0], 0.3, 0.1),
    dome(COCOA, [0, 1.38, 0], 0.27, 0.1),
    ball(COCOA, [0.1, 0.2, 1.12], [0.3, 0.32, 0.2], { name: 'entrance' }),
    [
      [-40, 0.4, 1.06],
      [-18, 0.85, 0.76],
      [38, 0.55, 0.96],
      [25, 1.1, 0.6],
    ].map(([yaw, y, out]) =>
      group({ turn: [0, yaw!, 0] }, group({ at: [0, y!, out!], turn: [-35, 0, yaw!] }, ant)),
    ),
  ),
  sockets: HEAP_SOCKETS,
} satisfies Thing;
