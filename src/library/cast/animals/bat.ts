import { ball } from '../../modelling/index.ts';
import { HOVERING } from '../../motions/manners.ts';
import { biped } from '../../plans/biped.ts';
import { pointedEars } from '../../plans/ears.ts';
import { eyes, fangs, grin } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { PINK } from '../../plans/palette.ts';
import { ribbedWing, wingPair } from '../../plans/wings.ts';

const FUR = '#6b568f';

export default biped({
  category: 'animal',
  metres: 0.5,
  habitat: 'cave',
  natural: 'fly',
  bestYaw: 15,
  coat: [FUR],
  head: {
    at: [0, 1.05, 0.04],
    size: 0.38,
    parts: [
      solid(FUR, SKULL),
      eyes({ rim: '#ffe14d', where: [27, 6] }),
      ball(PINK, [0, -0.16, 0.96], [0.14, 0.1, 0.08], { name: 'nose' }),
      grin(SKULL, -28, 24),
      fangs(SKULL, -26, 0.24, 13),
      pointedEars(FUR, PINK, [0.46, 1.1], 36, 24),
    ],
  },
  shoulder: [0.16, 0.64, 0.1],
  hip: [0.11, 0.26],
  girth: 0.28,
  arms: { paints: [FUR, FUR, FUR], length: 0.1, radius: 0.04 },
  legs: { paints: [FUR, FUR, FUR], radius: 0.05 },
  body: [
    ball(FUR, [0, 0.5, 0], [0.28, 0.33, 0.25]),
    wingPair(ribbedWing(FUR, ['#8f62c4', '#4a3870']), [0.18, 0.62, -0.02], 1.1, [8, 0, 8]),
  ],
  motions: HOVERING,
});
