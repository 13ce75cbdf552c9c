import { ball, cylinder, mirrored, ring, tube } from '../../modelling/index.ts';
import { WHITE } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';

export default {
  ...costumeHat(
    WHITE,
    ball('#bfe9ff', [0, 0.15, 0.15], 1.6, { opacity: 0.22, gloss: 1, name: 'visor' }),
    ring(WHITE, [0, -1.05, 0.1], 1.05, 0.2, { name: 'collar' }),
    ring(WHITE, [0, 0.15, 0.1], 1.6, 0.08, { turn: [-90, 0, 0], arc: 270 }),
    mirrored(cylinder('#ff7a2f', [1.64, 0.1, 0.1], [0.26, 0.38], 0.24, { turn: [0, 0, 90] })),
    tube(
      WHITE,
      [
        [0.4, 1.2, 1.25, 0.04],
        [0.8, 0.95, 1.27, 0.08],
        [1.05, 0.55, 1.3, 0.04],
      ],
      { glow: 1, name: 'visor' },
    ),
  ),
  synonyms: ['astronaut helmet'],
  habitat: 'lunar surface',
};
