import type { Part, Thing } from '../../model.ts';
import { group, mirrored, parts } from '../../modelling/index.ts';
import { BROWN, STRAW, WOOD } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

const rails = (length: number): Part[] =>
  parts(
    [0.3, 0.65].map((y) => tile(WOOD, [0, y, 0], [length, 0.13, 0.07])),
    mirrored(tile(BROWN, [length / 2, 0.42, 0], [0.13, 0.84, 0.13])),
  );

export default {
  synonyms: ['pigsty', 'sty', 'pigpen', 'pig pen', 'sheep pen', 'paddock', 'corral', 'enclosure'],
  category: 'object',
  plan: 'prop',
  metres: 3.5,
  habitat: 'farm',
  affords: ['rooted', 'see-through'],
  bestYaw: 12,
  coat: [WOOD],
  parts: parts(
    tile(STRAW, [0, 0.01, 0], [3.6, 0.02, 2.4], { name: 'straw' }),
    group({ at: [0, 0, -1.2] }, rails(3.6)),
    mirrored(
      group({ at: [1.8, 0, 0], turn: [0, 90, 0] }, rails(2.4)),
      group({ at: [1.25, 0, 1.2] }, rails(1.1)),
    ),
    group(
      { at: [0, 0, 1.2], bone: 'door', name: 'gate' },
      rails(1.2),
      tile(WOOD, [0, 0.47, 0], [1.2, 0.1, 0.06], { turn: [0, 0, 18] }),
    ),
  ),
  ...posedIn('open', 'door', [-0.6, 0, 1.2], { yaw: -110 }),
  sockets: { inside: { at: [0, 0.02, 0], width: 2.6 } },
} satisfies Thing;
