import { around, mirrored } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid, stroke } from '../../plans/form.ts';
import { GOLD, WHITE } from '../../plans/palette.ts';

const BROWN = '#6e4528';

export default bird({
  synonyms: ['bald eagle'],
  metres: 1,
  habitat: 'mountains',

  plumage: BROWN,
  body: { at: [0, 0.74, 0], radii: [0.4, 0.46, 0.54] },
  head: {
    at: [0, 1.3, 0.3],
    size: 0.34,
    parts: [
      solid(WHITE, SKULL),
      around(7, () => leaf(WHITE, [0, -0.2, 0.6], [0.42, 1.05, 0.3], { turn: [158, 0, 0] })),
      eyes({ where: [36, 12], size: 0.15, rim: GOLD }),
      mirrored(stroke('#c9c6d1', SKULL, [18, 17, 0.08], [36, 27, 0.1], [56, 28, 0.05])),
      beak('#ffbe24', 0.92, 0.36, 0.42),
    ],
  },
  wings: { tips: '#4a2c1a', length: 1.1 },
  legs: { paint: '#ffbe24', radius: 0.05 },
  extras: tailFan([WHITE, WHITE, WHITE, WHITE], [0, 0.62, -0.4], 0.62, -100),
});
