import { mirrored } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { patch, SKULL, solid } from '../../plans/form.ts';
import { CHARCOAL, RED, WHITE } from '../../plans/palette.ts';

const BLUE = '#14b4e0';

export default bird({
  metres: 0.2,
  habitat: 'lake',
  bestYaw: 60,
  plumage: BLUE,
  breast: '#ff8c2b',
  body: { at: [0, 0.56, 0], radii: [0.36, 0.4, 0.42] },
  head: {
    at: [0, 1.08, 0.18],
    size: 0.35,
    parts: [
      solid(BLUE, SKULL),
      mirrored(patch('#ff8c2b', SKULL, [72, -8], [0.36, 0.2])),
      patch(WHITE, SKULL, [0, -42], 0.4),
      eyes({ where: [38, 12], size: 0.18 }),
      beak(CHARCOAL, 1.7, 0.25, 0),
    ],
  },
  wings: { tips: '#1f66e8', length: 0.68 },
  legs: { paint: RED },
  extras: tailFan(['#1f66e8', '#1f66e8'], [0, 0.5, -0.3], 0.42, -105),
});
