import type { Thing } from '../../model.ts';
import { SKY, WATER } from '../../plans/props/palette.ts';
import { stream, stretch, TERRAIN } from '../../plans/props/terrain.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  ...TERRAIN,
  metres: 10,
  habitat: 'meadow',
  affords: ['liquid', 'drinkable', 'rooted'],
  coat: [WATER, SKY],
  parts: stream(2),
  way: [stretch(points(-3, 0, -2.4, 0, -1.4, -1, 1.4, -1, 2.4, 0, 3, 0))],
  sockets: { inside: { at: [0, 0.02, 0], width: 3.5 }, top: { at: [0, 0.06, 0], width: 3.5 } },
} satisfies Thing;
