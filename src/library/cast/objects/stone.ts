import type { Thing } from '../../model.ts';
import { ball, parts } from '../../modelling/index.ts';
import { SLATE, STONE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['pebble'],
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'lake',
  coat: [STONE],
  affords: ['rolls'],
  parts: parts(ball([SLATE, STONE], [0, 0.5, 0], [1, 0.52, 0.8], { rough: 0.1, faceted: true })),
  sockets: { grip: { at: [0, 0.4, -0.4] }, top: { at: [0, 1, 0], width: 1.4 } },
} satisfies Thing;
