import { ball, mirrored, repeat } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { pointedEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { OVER_A_PATCH, patch, SKULL, solid } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { CHARCOAL, WHITE } from '../../plans/palette.ts';

const FUR = '#a5a5b8';

export default critter({
  metres: 0.6,
  habitat: 'forest',
  bestYaw: 25,
  fur: FUR,
  belly: WHITE,
  paws: CHARCOAL,
  armLength: 0.6,
  foot: 1.8,
  body: { at: [0, 0.72, 0], radii: [0.32, 0.46, 0.3] },
  headSize: 0.42,
  head: [
    solid(WHITE, SKULL),
    ball(FUR, [0, 0.25, -0.15], [1, 0.8, 0.92]),
    muzzle(CHARCOAL, { radii: [0.32, 0.27, 0.5] }),
    mirrored(patch(CHARCOAL, SKULL, [28, 6], 0.33)),
    eyes({ form: OVER_A_PATCH, where: [28, 6], size: 0.15, rim: '#ffb13d' }),
    pointedEars(WHITE, FUR, [0.36, 0.65], 52, 50),
  ],
  extras: repeat(12, (band) =>
    ball(
      band % 2 ? CHARCOAL : WHITE,
      [
        -Math.sin(Math.min(band, 6) / 4) * 0.72 - Math.max(0, band - 8) ** 2 * 0.03,
        0.35 + band * 0.135,
        -0.32 - Math.min(band, 4) * 0.04,
      ],
      0.135,
      { bone: 'tail' },
    ),
  ),
});
