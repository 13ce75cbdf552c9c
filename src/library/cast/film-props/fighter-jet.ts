import type { Thing } from '../../model.ts';
import { ball, cone, lathe, mirrored, parts } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { NAVY, ORANGE, SKY, SLATE, STONE } from '../../plans/props/palette.ts';
import { flat, FORWARD, sideways } from '../../plans/props/solids.ts';

export default {
  synonyms: ['jet fighter', 'warplane'],
  category: 'vehicle',
  plan: 'prop',
  metres: 16,
  affords: ['taxis'],
  habitat: 'sky',
  natural: 'fly',
  bestYaw: 60,
  coat: [STONE],
  parts: parts(
    lathe(STONE, [0, 0.4, -1.6], curved([0, 0], [0.34, 0.05], [0.4, 1.4], [0.26, 2.8], [0, 3.8]), {
      turn: FORWARD,
      gloss: 0.5,
      name: 'fuselage',
    }),
    ball([NAVY, SKY], [0, 0.68, 0.8], [0.19, 0.2, 0.55], { gloss: 1, name: 'canopy' }),
    cone(ORANGE, [0, 0.4, -1.58], 0.22, 0.7, {
      turn: [-90, 0, 0],
      glow: 1.8,
      halo: 0.5,
      name: 'afterburner',
    }),
    mirrored(
      flat(
        STONE,
        [0, 0.38, 0],
        [
          [0.2, 0.7],
          [1.7, -0.7],
          [1.7, -1],
          [0.2, -0.8],
        ],
        0.07,
        { name: 'wing' },
      ),
      flat(
        SLATE,
        [0, 0.4, 0],
        [
          [0.2, -1],
          [0.9, -1.6],
          [0.9, -1.8],
          [0.2, -1.55],
        ],
        0.05,
        { name: 'tail' },
      ),
      sideways(
        SLATE,
        0.26,
        [
          [-0.7, 0.6],
          [-1.45, 1.4],
          [-1.7, 1.4],
          [-1.5, 0.6],
        ],
        0.06,
        { name: 'fin' },
      ),
    ),
  ),
} satisfies Thing;
