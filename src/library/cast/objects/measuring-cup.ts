import type { Thing } from '../../model.ts';
import { cone, cylinder, parts } from '../../modelling/index.ts';
import { tumbler } from '../../plans/props/furnishing.ts';
import { RED, SKY, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { row, tile, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['measuring jug'],
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'kitchen',
  affords: ['drinkable', 'breakable', 'see-through'],
  bestYaw: 10,
  parts: parts(
    tumbler(),
    cylinder(WHITE, [0, 0.55, 0], [0.42, 0.5], 0.9, { bone: 'contents' }),
    row(4, 0.3, (y, index) =>
      tile(RED, [0, 0.8 + y, 0.53 + y * 0.09], [index % 2 ? 0.45 : 0.25, 0.05, 0.03]),
    ),
    wire(
      SKY,
      0.07,
      [
        [-0.56, 1.4, 0],
        [-1, 1.25, 0],
        [-0.9, 0.5, 0],
      ],
      { name: 'handle' },
    ),
    cone(SKY, [0.5, 1.5, 0], 0.14, 0.3, { turn: [0, 0, -70] }),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.1, 0]),
  sockets: {
    inside: { at: [0, 0.3, 0], width: 0.8 },
    spout: { at: [0.75, 1.6, 0] },
    grip: { at: [-0.95, 1, 0] },
  },
} satisfies Thing;
