import { mirrored } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { patch, SKULL, solid } from '../../plans/form.ts';
import { CHARCOAL, CREAM, WHITE } from '../../plans/palette.ts';

const BROWN = '#a5703f';

export default bird({
  synonyms: ['wren', 'quail'],
  metres: 0.16,
  habitat: 'park',
  plumage: BROWN,
  breast: CREAM,
  body: { at: [0, 0.56, 0], radii: [0.42, 0.4, 0.5] },
  head: {
    at: [0, 1.02, 0.26],
    size: 0.34,
    parts: [
      solid(BROWN, SKULL),
      mirrored(patch(WHITE, SKULL, [58, -20], 0.38)),
      patch(CHARCOAL, SKULL, [0, -42], 0.26),
      eyes({ where: [34, 12], size: 0.18 }),
      beak('#e8b34a', 0.55, 0.26),
    ],
  },
  wings: { paint: '#85532e', tips: '#54382a', length: 0.72 },
  legs: { paint: '#d99a78' },
  extras: tailFan(['#54382a', '#85532e', '#54382a'], [0, 0.6, -0.38], 0.58, -65, 12),
});
