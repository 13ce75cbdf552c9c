import type { Thing } from '../../model.ts';
import { repeat, ring } from '../../modelling/index.ts';
import { SAND, STRAW, WOOD } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  category: 'plant',
  plan: 'prop',
  metres: 0.8,
  habitat: 'desert',
  coat: [STRAW, WOOD],
  affords: ['rolls', 'bounces'],
  parts: repeat(16, (index) =>
    ring(alternate(index, STRAW, WOOD, SAND), [0, 1, 0], 0.95 - (index % 4) * 0.13, 0.035, {
      turn: [index * 47, index * 83, index * 29],
      arc: 300,
      name: 'twig',
    }),
  ),
  sockets: { grip: { at: [0, 1, -0.8] } },
} satisfies Thing;
