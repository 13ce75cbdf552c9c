import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { ball, mirrored, rod } from '../../modelling/index.ts';
import { withPoses } from '../../plans/curling.ts';
import { leaf, solid, type Form } from '../../plans/form.ts';
import { bugFace, feelers, insect } from '../../plans/insect.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

const HIDE = '#4a4466';
const body: Form = { at: [0, 0.7, 0.05], radii: [0.26, 0.26, 0.34] };
const TAIL: Vec3 = [0, 0.55, -0.48];

const firefly = insect({
  synonyms: ['lightning bug', 'glowworm'],
  metres: 0.06,
  natural: 'fly',
  bestYaw: 60,
  coat: [HIDE],
  body,
  head: { at: [0, 0.88, 0.5], size: 0.29, parts: [bugFace('#ff8a5c'), feelers(HIDE)] },
  parts: [
    solid(HIDE, body),
    ball('#77805a', TAIL, [0.31, 0.31, 0.4], { name: 'tail' }),
    ball('#eaff4d', TAIL, [0.35, 0.35, 0.44], { glow: 2, halo: 1.1, bone: 'lamp' }),
    mirrored(
      leaf('#dcf4ff', [0.08, 0.92, 0.1], [0.03, 0.8, 0.22], {
        turn: [-35, 0, -38],
        glow: 0.3,
        bone: 'flutterL',
        name: 'wing',
      }),
      [0.2, 0.05, -0.1].map((z) => rod(HIDE, [0.12, 0.5, z], [0.2, 0.25, z], 0.03, { name: 'leg' })),
    ),
  ],
});

export default withPoses(firefly, hiddenIn('off', 'lamp', { pivot: TAIL, parent: 'body' }));
