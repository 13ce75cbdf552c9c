import { ring, tube } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { brows, eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { CREAM, EYE_WHITE, INK, WHITE } from '../../plans/palette.ts';

const FEATHERS = '#54433f';
const BALD = '#f29a96';

export default bird({
  synonyms: ['condor'],
  metres: 1,
  habitat: 'desert',
  bestYaw: 58,
  plumage: FEATHERS,
  body: { at: [0, 0.8, 0], radii: [0.42, 0.5, 0.48] },
  head: {
    at: [0, 1.56, 0.58],
    size: 0.24,
    parts: [
      solid(BALD, SKULL),
      eyes({ where: [38, 12], rim: EYE_WHITE }),
      brows(INK, 8),
      beak(CREAM, 1.25, 0.42, 0.6),
    ],
  },
  neck: tube(BALD, [
    [0, 1.15, 0.2, 0.12],
    [0, 1.42, 0.28, 0.1],
    [0, 1.5, 0.5, 0.1],
  ]),
  wings: { tips: '#33293a', length: 1.05, sweep: 38 },
  legs: { paint: BALD, radius: 0.045 },
  extras: [
    ring(WHITE, [0, 1.24, 0.2], 0.2, 0.12, { turn: [28, 0, 0], name: 'ruff' }),
    tailFan([FEATHERS, FEATHERS, FEATHERS], [0, 0.6, -0.32], 0.55, -115),
  ],
});
