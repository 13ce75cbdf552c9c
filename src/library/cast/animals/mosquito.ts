import { mirrored, tube } from '../../modelling/index.ts';
import { alternate, leaf, sliced, solid, type Form } from '../../plans/form.ts';
import { bugFace, feelers, insect, jointedLegs } from '../../plans/insect.ts';
import { CHARCOAL, RED, WHITE } from '../../plans/palette.ts';

const HIDE = '#77738f';
const body: Form = { at: [0, 0.75, 0], radii: [0.18, 0.18, 0.24] };

export default insect({
  metres: 0.04,
  habitat: 'swamp',
  natural: 'fly',
  bestYaw: 65,
  coat: [HIDE],
  body,
  head: {
    at: [0, 0.9, 0.36],
    size: 0.22,
    parts: [
      bugFace(HIDE),
      feelers(CHARCOAL),
      tube(
        RED,
        [
          [0, -0.1, 0.9, 0.15],
          [0, -1, 3.4, 0.03],
        ],
        { name: 'nose' },
      ),
    ],
  },
  parts: [
    solid(HIDE, body),
    sliced(alternate(7, CHARCOAL, WHITE), { at: [0, 0.72, -0.6], radii: [0.14, 0.14, 0.46] }, true),
    jointedLegs(CHARCOAL, body, [-45, 0, 45], 0.62, 0.02),
    mirrored(
      leaf('#dcf4ff', [0.05, 0.9, 0], [0.02, 0.9, 0.17], {
        turn: [-40, 0, -30],
        glow: 0.3,
        bone: 'flutterL',
        name: 'wing',
      }),
    ),
  ],
});
