import type { Thing } from '../../model.ts';
import { lathe, parts, ring } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { GLASS, GREEN, SAND, WATER, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

export default {
  synonyms: ['fish bowl', 'goldfish bowl'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'room',
  coat: [WATER],
  affords: ['liquid', 'breakable', 'see-through'],
  parts: parts(
    lathe(SAND, [0, 0.85, 0], [[0, -0.85], ...arcOf([0, 0], [0.97, 0.97], -60, -42, 2), [0, -0.6]], {
      name: 'gravel',
    }),
    [-20, 15].map((roll) => leaf(GREEN, [-0.4, 0.2, -0.35], [0.2, 0.8], [0, 0, roll], { name: 'weed' })),
    lathe(WATER, [0, 0.85, 0], [...arcOf([0, 0], [0.96, 0.96], -42, 32, 5), [0, 0.51]], {
      opacity: 0.35,
      glow: 0.55,
      bone: 'contents',
      name: 'water',
    }),
    lathe(WHITE, [0, 0.85, 0], arcOf([0, 0], [1, 1], -58, 50), { ...GLASS, opacity: 0.18, name: 'glass' }),
    ring(WHITE, [0, 1.63, 0], 0.66, 0.05, { name: 'rim' }),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.25, 0]),
  sockets: {
    inside: { at: [0, 0.45, 0.1], width: 1.1 },
    grip: { at: [0, 0.5, -0.85] },
    spout: { at: [0.66, 1.63, 0] },
  },
} satisfies Thing;
