import type { Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { gabled } from '../../plans/props/architecture.ts';
import { BRICK, CREAM, INK, SLATE, STONE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['chimney stack', 'smokestack', 'chimney pot'],
  category: 'building',
  plan: 'prop',
  metres: 2.4,
  habitat: 'village',
  coat: [BRICK],
  parts: parts(
    group({ turn: [0, 90, 0] }, gabled(CREAM, SLATE, [1.7, 0.25, 2.4], 0.7)),
    box(BRICK, [0, 1.4, 0], [0.9, 1.6, 0.8], { grain: { pattern: 'brick', size: 0.3, along: 1 } }),
    box(STONE, [0, 2.2, 0], [1.1, 0.2, 1]),
    tile(INK, [0, 2.3, 0], [0.75, 0.02, 0.65], { name: 'flue' }),
  ),
  sockets: {
    top: { at: [0, 2.31, 0], width: 1 },
    inside: { at: [0, 1.3, 0], width: 0.7 },
    spout: { at: [0, 2.35, 0] },
  },
} satisfies Thing;
