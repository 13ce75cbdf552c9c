import { ball, mirrored, ring } from '../../modelling/index.ts';
import { biped } from '../../plans/biped.ts';
import { eyes } from '../../plans/face.ts';
import { on, solid, stroke, type Form } from '../../plans/form.ts';
import { EYE_WHITE, RED, WHITE } from '../../plans/palette.ts';

const DOUGH = '#c9803f';
const skull: Form = { at: [0, 0, 0], radii: [1.05, 1, 0.45] };
const body: Form = { at: [0, 0.85, 0], radii: [0.42, 0.5, 0.2] };

export default biped({
  synonyms: ['gingerbread', 'gingerbread cookie', 'gingerbread boy'],
  metres: 0.3,
  habitat: 'kitchen',
  bestYaw: 12,
  coat: [DOUGH],
  head: {
    at: [0, 1.62, 0],
    size: 0.42,
    parts: [
      solid(DOUGH, skull),
      eyes({ form: skull, where: [21, 12], size: 0.12, rim: EYE_WHITE }),
      stroke(
        WHITE,
        skull,
        [-32, -14, 0.08],
        [-17, -28, 0.08],
        [0, -32, 0.08],
        [17, -28, 0.08],
        [32, -14, 0.08],
      ),
    ],
  },
  shoulder: [0.36, 1.1, 0],
  hip: [0.21, 0.55],
  girth: 0.4,
  arms: { paints: [DOUGH, DOUGH, DOUGH], length: 0.55, radius: 0.13 },
  legs: { paints: [DOUGH, DOUGH, DOUGH], radius: 0.16, foot: 1.15 },
  body: [
    solid(DOUGH, body),
    ([RED, '#3fae5a', RED] as const).map((paint, index) =>
      on(body, [0, 24 - index * 24], ball(paint, [0, 0, 0], 0.07, { gloss: 0.9, name: 'button' })),
    ),
    mirrored(
      ring(WHITE, [0.21, 0.28, 0], 0.155, 0.03, { bone: 'shinL', name: 'icing' }),
      ring(WHITE, [0.52, 0.76, 0.03], 0.125, 0.03, { turn: [0, 0, 16], bone: 'forearmL', name: 'icing' }),
    ),
  ],
});
