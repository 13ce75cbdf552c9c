import { ball, mirrored } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { OVER_A_PATCH, patch, SKULL, solid } from '../../plans/form.ts';
import { CHARCOAL, GOLD, WHITE } from '../../plans/palette.ts';

export default bird({
  metres: 0.3,
  habitat: 'beach',
  bestYaw: 55,
  plumage: CHARCOAL,
  breast: WHITE,
  body: { at: [0, 0.66, 0], radii: [0.38, 0.48, 0.4] },
  head: {
    at: [0, 1.3, 0.1],
    size: 0.35,
    parts: [
      solid(CHARCOAL, SKULL),
      mirrored(patch(WHITE, SKULL, [45, 0], 0.6)),
      eyes({ form: OVER_A_PATCH, where: [44, 10], size: 0.15 }),
      beak('#ff6a2e', 0.85, 0.34, 0.1, 1.4),
      ball(GOLD, [0, -0.18, 0.9], [0.29, 0.55, 0.16], { name: 'beak' }),
    ],
  },
  wings: { length: 0.72, sweep: 35 },
  legs: { paint: '#ff6a2e', webbed: true },
  extras: tailFan([CHARCOAL, CHARCOAL], [0, 0.42, -0.28], 0.35, -110),
});
