import type { Thing } from '../../model.ts';
import { ball, cone, cylinder, group, parts } from '../../modelling/index.ts';
import { COCOA, CREAM, GLASS, GOLD, RED, SKY, SLATE } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { alternate, puck, strewn, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['birdfeeder', 'feeder'],
  category: 'object',
  plan: 'prop',
  metres: 1.6,
  habitat: 'garden',
  bestYaw: 0,
  coat: [RED],
  affords: ['rooted'],
  parts: parts(
    puck(SLATE, [-0.85, 0.05, 0], 0.3, 0.1),
    wire(
      SLATE,
      0.045,
      [
        [-0.85, 0, 0],
        [-0.85, 1.4, 0],
        [-0.85, 2.3, 0],
        [-0.45, 2.7, 0],
        [0, 2.55, 0],
        [0.05, 2.25, 0],
      ],
      { name: 'pole' },
    ),
    cone(RED, [0.05, 1.95, 0], 0.5, 0.34, { name: 'roof' }),
    cylinder(SKY, [0.05, 1.55, 0], 0.3, 0.8, GLASS),
    puck(RED, [0.05, 1.1, 0], 0.68, 0.12, { name: 'tray' }),
    group(
      { at: [0.05, 1.16, 0], bone: 'seed' },
      cylinder(GOLD, [0, 0.33, 0], 0.27, 0.66),
      strewn(22, 0.58, (x, z, index) => ball(alternate(index, GOLD, COCOA, CREAM), [x, 0.03, z], 0.06)),
    ),
  ),
  ...hiddenIn('empty', 'seed', [0.05, 1.12, 0]),
  sockets: { top: { at: [0.55, 1.16, 0.2], width: 0.7 }, inside: { at: [0.05, 1.16, 0.4], width: 0.5 } },
} satisfies Thing;
