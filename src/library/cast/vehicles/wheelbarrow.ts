import type { Thing } from '../../model.ts';
import { ball, lathe, mirrored, rod } from '../../modelling/index.ts';
import { BROWN, COCOA, GREEN, INK, SLATE, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { rigged, shownIn } from '../../plans/props/poses.ts';
import { struts } from '../../plans/props/solids.ts';
import { roadWheel, wheeled } from '../../plans/wheeled.ts';
import { points } from '../../scenery/blocks.ts';

const wheelbarrow = {
  synonyms: ['barrow'],
  metres: 1.5,
  habitat: 'garden',
  ...wheeled(
    { axles: [[1, 0.36]], track: 0, wheel: roadWheel(YELLOW, 0.55) },
    lathe(GREEN, [0, 0.6, 0.1], points(0, 0, 0.55, 0, 0.85, 0.6, 0.78, 0.6, 0.5, 0.1, 0, 0.1), {
      sides: 4,
      turn: [0, 45, 0],
      scale: 1.15,
      name: 'tub',
    }),
    ball([COCOA, BROWN], [0, 1.15, 0.1], [0.62, 0.5, 0.62], { rough: 0.12, gloss: 0, bone: 'load' }),
    mirrored(
      rod(WOOD, [0.14, 0.36, 1], [0.5, 0.95, -1.45], 0.05, { name: 'handle' }),
      rod(INK, [0.46, 0.88, -1.15], [0.5, 0.95, -1.45], 0.07, { name: 'handle' }),
      struts(
        SLATE,
        0.04,
        [
          [0.3, 0.6, 0],
          [0.4, 0.04, -0.5],
          [0.38, 0.72, -0.6],
        ],
        { name: 'leg' },
      ),
    ),
  ),
  natural: 'idle',
  coat: [GREEN],
  sockets: {
    inside: { at: [0, 0.85, 0.1], bone: 'body', width: 1 },
    seat: { at: [0, 1.05, 0.1], bone: 'body', width: 1 },
    grip: { at: [0, 0.95, -1.4], bone: 'body' },
  },
} satisfies Thing;

export default {
  ...wheelbarrow,
  ...rigged(wheelbarrow, shownIn('full', 'load', { pivot: [0, 0.7, 0.1], parent: 'body' })),
} satisfies Thing;
