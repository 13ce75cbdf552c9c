import type { Thing } from '../../model.ts';
import { group, mirrored, rod } from '../../modelling/index.ts';
import { BROWN, COCOA, SAND, WOOD } from '../../plans/props/palette.ts';
import { corners, tile } from '../../plans/props/solids.ts';
import { spokedWheel, wheeled } from '../../plans/wheeled.ts';

export default {
  synonyms: ['wagon', 'handcart', 'hand cart'],
  metres: 2.5,
  habitat: 'farm',
  ...wheeled(
    {
      axles: [
        [0.6, 0.45],
        [-0.6, 0.45],
      ],
      track: 0.66,
      wheel: spokedWheel(COCOA, SAND),
    },
    tile(BROWN, [0, 0.6, 0], [1.1, 0.1, 2]),
    [0.76, 1].map((y) =>
      group(
        { name: 'plank' },
        mirrored(tile(WOOD, [0.54, y, 0], [0.07, 0.19, 2])),
        [-0.97, 0.97].map((z) => tile(WOOD, [0, y, z], [1.1, 0.19, 0.07])),
      ),
    ),
    corners(tile(BROWN, [0.55, 0.88, 0.98], [0.12, 0.62, 0.12])),
    mirrored(rod(WOOD, [0.35, 0.6, 1], [0.35, 0.85, 1.9], 0.04, { name: 'shaft' })),
  ),
  natural: 'idle',
  coat: [WOOD],
  sockets: {
    seat: { at: [0, 0.85, 0], bone: 'body', width: 0.95 },
    inside: { at: [0, 0.7, 0], bone: 'body', width: 1 },
  },
} satisfies Thing;
