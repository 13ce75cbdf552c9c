import type { Thing, Vec2 } from '../../model.ts';
import { box, rod } from '../../modelling/index.ts';
import { cab, CRAWLER, crawlerTracks } from '../../plans/props/lifting.ts';
import { curved } from '../../plans/props/outlines.ts';
import { SLATE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { sideways } from '../../plans/props/solids.ts';
import { wheeled } from '../../plans/wheeled.ts';

const BUCKET: Vec2[] = curved([2.05, 0.95], [2.3, 0.6], [2.05, 0.2], [1.5, 0.35]);

const excavator = {
  synonyms: ['digger', 'backhoe'],
  metres: 9,
  habitat: 'building site',
  ...wheeled(
    CRAWLER,
    crawlerTracks(),
    box(YELLOW, [0, 0.8, -0.15], [1.2, 0.5, 1.5], { round: 0.12 }),
    cab(YELLOW, [-0.2, 1.35, 0.05]),
    sideways(
      YELLOW,
      0.3,
      [
        [0.2, 0.85],
        [0.5, 0.85],
        [1, 1.75],
        [1.7, 1.95],
        [1.68, 2.15],
        [0.8, 2],
      ],
      0.24,
      { bevel: 0.03, bone: 'boom' },
    ),
    sideways(
      YELLOW,
      0.3,
      [
        [1.5, 2.25],
        [1.95, 0.9],
        [2.1, 0.92],
        [1.8, 2.2],
      ],
      0.2,
      { bevel: 0.03, bone: 'boom', name: 'arm' },
    ),
    rod(STEEL, [0.3, 2.1, 0.9], [0.3, 2.3, 1.55], 0.04, { bone: 'boom' }),
    sideways(SLATE, 0.3, BUCKET, 0.6, { bevel: 0.03, bone: 'boom', name: 'bucket' }),
  ),
  bestYaw: 70,
  coat: [YELLOW],
  sockets: {
    hand: { at: [0.3, 0.6, 1.8], bone: 'boom', width: 0.7 },
    spout: { at: [0.3, 0.35, 1.7], bone: 'boom' },
    seat: { at: [-0.2, 1.6, 0.05], bone: 'body', width: 0.7 },
  },
} satisfies Thing;

export default {
  ...excavator,
  ...rigged(excavator, posedIn('on', 'boom', { pivot: [0.3, 0.9, 0.35], parent: 'body' }, { pitch: -42 })),
  posedBy: { on: 'lift raise', off: 'lower' },
} satisfies Thing;
