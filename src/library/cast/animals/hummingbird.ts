import { ball, mirrored } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid } from '../../plans/form.ts';
import { CHARCOAL, WHITE } from '../../plans/palette.ts';

const GREEN = '#1fc48a';

export default bird({
  synonyms: ['humming bird'],
  metres: 0.12,
  habitat: 'garden',
  natural: 'fly',
  bestYaw: 68,
  plumage: GREEN,
  breast: WHITE,
  body: { at: [0, 0.6, 0], radii: [0.27, 0.36, 0.34] },
  head: {
    at: [0, 1.06, 0.18],
    size: 0.27,
    parts: [
      solid(GREEN, SKULL, { gloss: 0.8 }),
      ball('#ff2e7a', [0, -0.62, 0.3], [0.74, 0.56, 0.66], { gloss: 0.9, name: 'throat' }),
      eyes({ where: [42, 12], size: 0.2 }),
      beak(CHARCOAL, 2.7, 0.13, 0.25),
    ],
  },
  wings: { tips: '#7a6bf0', length: 0.5, sweep: 60 },
  legs: { paint: CHARCOAL, radius: 0.02 },
  extras: [
    tailFan(['#2f8be8', GREEN, '#2f8be8'], [0, 0.45, -0.2], 0.62, -118, 20),
    mirrored(
      leaf([GREEN, '#c9f5ff'], [0.15, 0.8, -0.05], [0.03, 0.95, 0.2], {
        turn: [-42, 0, -34],
        bone: 'flutterL',
        name: 'wing',
      }),
    ),
  ],
});
