import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { box, cylinder, group, numberedBones, parts, revolve, rod } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import {
  BLUE,
  LAMPLIGHT,
  LIT,
  PINK,
  PURPLE,
  RED,
  SKY,
  TEAL,
  WHITE,
  YELLOW,
} from '../../plans/props/palette.ts';
import { alternate, corners, disc, dome, hoop, puck, radiating, tile } from '../../plans/props/solids.ts';

const HUB: Vec3 = [0, 1.75, 0];
const CABINS = arcOf([0, HUB[1]], [1.25, 1.25], 0, 315, 7);

export default {
  synonyms: ['big wheel', 'observation wheel'],
  category: 'building',
  plan: 'prop',
  metres: 50,
  habitat: 'park',
  bestYaw: 12,
  coat: [PINK],
  parts: parts(
    box(PURPLE, [0, 0.05, 0], [2, 0.1, 0.9]),
    corners(rod(WHITE, [0.8, 0.1, 0.36], [0, HUB[1], 0.26], 0.05, { name: 'leg' })),
    disc(YELLOW, HUB, 0.16, 0.66, LIT),
    group(
      { bone: 'wheel' },
      hoop(PINK, HUB, 1.25, 0.04, LIT),
      hoop(SKY, HUB, 0.75, 0.028, LIT),
      radiating(8, HUB, () => tile(WHITE, [0, 0.63, 0], [0.04, 1.25, 0.04], { name: 'spoke' })),
    ),
    CABINS.map(([x, y], index) => {
      const paint = alternate(index, RED, YELLOW, TEAL, BLUE);
      return group(
        { at: [x, y, 0], bone: `cabin${index}`, name: 'cabin' },
        dome(paint, [0, -0.1, 0], 0.2, 0.13),
        cylinder(LAMPLIGHT, [0, -0.16, 0], 0.15, 0.14, LIT),
        puck(paint, [0, -0.29, 0], 0.19, 0.15),
      );
    }),
  ),
  bones: {
    wheel: { pivot: HUB },
    ...numberedBones(
      'cabin',
      CABINS.map(([x, y]) => ({ pivot: [x, y, 0], parent: 'wheel' })),
    ),
  },
  // Each cabin turns back as fast as the wheel turns on, so that it hangs upright.
  ambient: {
    seconds: 8,
    tracks: [
      revolve('wheel', 'roll'),
      ...CABINS.map((_, index) => revolve(`cabin${index}`, 'roll', {}, -360)),
    ],
  },
} satisfies Thing;
