import type { Thing } from '../../model.ts';
import { ball, box, mirrored } from '../../modelling/index.ts';
import { INK, RED, SLATE, STEEL } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';
import { roadWheel, wheeled } from '../../plans/wheeled.ts';

export default {
  synonyms: ['minecart'],
  metres: 1.6,
  habitat: 'cave',
  ...wheeled(
    {
      axles: [
        [0.5, 0.26],
        [-0.5, 0.26],
      ],
      track: 0.52,
      wheel: roadWheel(RED, 0.45),
    },
    box(SLATE, [0, 0.75, 0], [0.9, 0.8, 1.5], { taper: [1.25, 1.25], round: 0.04 }),
    box(STEEL, [0, 1.15, 0], [1.22, 0.12, 1.98]),
    tile(INK, [0, 1.17, 0], [1, 0.1, 1.76]),
    mirrored(row(4, 0.4, (z) => ball(STEEL, [0.53, 0.92, z], 0.05))),
  ),
  coat: [SLATE],
  sockets: {
    seat: { at: [0, 1.05, 0], bone: 'body', width: 1 },
    inside: { at: [0, 0.9, 0], bone: 'body', width: 1 },
    grip: { at: [0, 1.15, -0.95], bone: 'body' },
  },
} satisfies Thing;
