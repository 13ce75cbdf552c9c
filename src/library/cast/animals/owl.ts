import { mirrored } from '../../modelling/index.ts';
import { bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, on, OVER_A_PATCH, patch, SKULL, solid, type Form } from '../../plans/form.ts';
import { CREAM } from '../../plans/palette.ts';

const BROWN = '#9c6a42';
const body: Form = { at: [0, 0.62, 0], radii: [0.5, 0.54, 0.46] };

export default bird({
  synonyms: ['owlet'],
  metres: 0.5,
  habitat: 'forest',
  bestYaw: 18,
  plumage: BROWN,
  breast: '#f2dab0',
  body,
  head: {
    at: [0, 1.28, 0.05],
    size: 0.5,
    parts: [
      solid(BROWN, SKULL),
      mirrored(
        patch(CREAM, SKULL, [26, 0], 0.48),
        leaf('#6b4428', [0.55, 0.6, 0.15], [0.24, 0.75, 0.18], { turn: [0, 0, -36], bone: 'earL' }),
      ),
      eyes({ form: OVER_A_PATCH, where: [26, 1], size: 0.235, rim: '#ffb81f' }),
      leaf('#f2872b', [0, -0.08, 1], [0.13, 0.42, 0.14], { turn: [165, 0, 0], bone: 'jaw', name: 'beak' }),
    ],
  },
  wings: { paint: '#7d5233', tips: '#6b4428', length: 0.8, sweep: 25 },
  legs: { paint: '#f2a33a', radius: 0.045 },
  extras: [
    [
      [-18, 10],
      [18, 10],
      [0, -8],
      [-24, -24],
      [24, -24],
    ].map(([across, up]) =>
      on(body, [across!, up!], leaf(BROWN, [0, 0.05, 0.04], [0.055, 0.13, 0.025], { turn: [180, 0, 0] })),
    ),
    tailFan([BROWN, BROWN, BROWN], [0, 0.4, -0.32], 0.42, -110),
  ],
});
