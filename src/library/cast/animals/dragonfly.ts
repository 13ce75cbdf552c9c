import { mirrored } from '../../modelling/index.ts';
import { alternate, leaf, sliced, solid, type Form } from '../../plans/form.ts';
import { bugFace, insect } from '../../plans/insect.ts';

const HIDE = '#22c3b8';
const body: Form = { at: [0, 0.8, 0.3], radii: [0.17, 0.17, 0.3] };

export default insect({
  synonyms: ['damselfly'],
  metres: 0.1,
  habitat: 'swamp',
  natural: 'fly',
  bestYaw: 65,
  coat: [HIDE],
  body,
  head: { at: [0, 0.88, 0.7], size: 0.21, parts: bugFace(HIDE) },
  parts: [
    solid(HIDE, body),
    sliced(alternate(9, HIDE, '#2f62d9'), { at: [0, 0.8, -0.55], radii: [0.085, 0.085, 0.8] }, true),
    mirrored(
      [12, -28].map((pitch) =>
        leaf('#d5f3ff', [0.05, 0.92, 0.3], [0.02, 1.15, 0.2], {
          turn: [pitch, 0, -38],
          opacity: 0.8,
          glow: 0.4,
          bone: 'flutterL',
          name: 'wing',
        }),
      ),
    ),
  ],
});
