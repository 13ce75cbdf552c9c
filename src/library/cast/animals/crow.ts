import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { EYE_WHITE } from '../../plans/palette.ts';

const BLACK = '#33344f';

export default bird({
  synonyms: ['raven'],
  metres: 0.5,
  habitat: 'graveyard',
  bestYaw: 55,
  plumage: BLACK,
  body: { at: [0, 0.7, 0], radii: [0.37, 0.4, 0.55] },
  head: {
    at: [0, 1.18, 0.32],
    size: 0.32,
    parts: [
      solid(BLACK, SKULL, { gloss: 0.7 }),
      eyes({ where: [40, 14], rim: EYE_WHITE }),
      beak('#7d8099', 1.2, 0.34, 0.15),
    ],
  },
  wings: { tips: '#454a7a', length: 0.88 },
  legs: { paint: '#7d8099' },
  extras: tailFan([BLACK, '#454a7a', BLACK], [0, 0.68, -0.42], 0.72, -92, 14),
});
