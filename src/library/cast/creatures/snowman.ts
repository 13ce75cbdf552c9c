import { ball, cone, cylinder, group, mirrored, ring, rod, tube } from '../../modelling/index.ts';
import { EXPRESSIONS } from '../../motions/expressions.ts';
import { arm, over, paired } from '../../motions/gestures.ts';
import { biped } from '../../plans/biped.ts';
import { eyes } from '../../plans/face.ts';
import { on, SKULL, solid, type Form } from '../../plans/form.ts';
import { brim, hat, hatBand } from '../../plans/hats.ts';
import { CHARCOAL, INK, LEATHER, RED } from '../../plans/palette.ts';

const SNOW = '#f5f9ff';
const middle: Form = { at: [0, 1.12, 0], radii: [0.45, 0.42, 0.45] };

export default biped({
  synonyms: ['snow man'],
  metres: 1.7,
  habitat: 'snow',
  bestYaw: 28,
  coat: [SNOW],
  head: {
    at: [0, 1.78, 0],
    size: 0.36,
    parts: [
      solid(SNOW, SKULL),
      eyes({ where: [24, 10], size: 0.14 }),
      cone('#ff7a24', [0, -0.08, 0.88], 0.17, 0.9, { turn: [90, 0, 0], name: 'nose' }),
      [-2, -1, 0, 1, 2].map((step) =>
        on(SKULL, [step * 14, step * step * 2.6 - 32], ball(INK, [0, 0, 0], 0.06, { name: 'mouth' })),
      ),
      group(
        { at: [0, 0.22, 0] },
        hat(brim(CHARCOAL, 1.12), cylinder(CHARCOAL, [0, 0.55, 0], [0.68, 0.76], 1.1), hatBand(RED, 0.73)),
      ),
    ],
  },
  shoulder: [0.42, 1.25, 0],
  hip: [0.2, 0.5],
  girth: 0.46,
  arms: { paints: [LEATHER, LEATHER, LEATHER], length: 0.7, radius: 0.034 },
  body: [
    ball(SNOW, [0, 0.52, 0], [0.6, 0.52, 0.6], { bone: 'root', name: 'body' }),
    solid(SNOW, middle),
    [12, -16].map((up) => on(middle, [0, up], ball(INK, [0, 0, 0], 0.05, { name: 'button' }))),
    group(
      { name: 'scarf' },
      ring(RED, [0, 1.48, 0], 0.28, 0.085),
      tube(RED, [
        [0.18, 1.45, 0.28, 0.07],
        [0.26, 1.25, 0.38, 0.075],
        [0.28, 1.02, 0.38, 0.08],
      ]),
    ),
    mirrored(
      [-0.11, 0.11].map((x) =>
        rod(LEATHER, [0.64, 0.8, 0.06], [0.7 + x, 0.65 + x * 0.4, 0.09], 0.028, {
          bone: 'forearmL',
          name: 'arm',
        }),
      ),
    ),
  ],
  motions: {
    idle: over(EXPRESSIONS.idle, paired(...arm(0, 0, [68, 78], { rate: 2 }))),
    walk: EXPRESSIONS.walk,
    run: EXPRESSIONS.run,
  },
});
