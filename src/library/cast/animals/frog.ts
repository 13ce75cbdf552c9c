import { ball, mirrored, tube } from '../../modelling/index.ts';
import { HOPPING } from '../../motions/manners.ts';
import { critter } from '../../plans/critter.ts';
import { bulgingEyes, cheeks, grin } from '../../plans/face.ts';
import { solid, type Form } from '../../plans/form.ts';
import { nostrils } from '../../plans/muzzle.ts';
import { WHITE } from '../../plans/palette.ts';

const HIDE = '#5fcf4a';
const skull: Form = { at: [0, -0.1, 0.1], radii: [1.25, 0.76, 1] };

export default critter({
  synonyms: ['bullfrog'],
  metres: 0.2,
  affords: ['long-tongued'],
  pattern: ['spots', '#2c7a3a'],
  habitat: 'lake',
  fur: HIDE,
  belly: '#eef5b0',
  body: { at: [0, 0.5, 0], radii: [0.43, 0.42, 0.4] },
  armLength: 0.5,
  foot: 2,
  headSize: 0.48,
  head: [
    solid(HIDE, skull),
    grin(skull, -10, 52, 0.035),
    cheeks(HIDE, skull, [56, -8]),
    nostrils(skull, [7, 16], 0.04),
    bulgingEyes(HIDE, [0.62, 0.62, 0.25], 0.44, WHITE, 10),
  ],
  extras: mirrored(
    ball(HIDE, [0.42, 0.3, -0.02], [0.19, 0.26, 0.3], { turn: [0, 30, -28], bone: 'legL' }),
    [-0.06, 0.12, 0.27].map((x) =>
      tube(
        HIDE,
        [
          [0.25, 0.05, 0.15, 0.05],
          [0.28 + x, 0.06, 0.48 - x * 0.35, 0.06],
        ],
        { bone: 'shinL', name: 'foot' },
      ),
    ),
  ),
  motions: HOPPING,
});
