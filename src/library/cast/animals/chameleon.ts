import type { TubePoint } from '../../model.ts';
import { ball, cone, group, rod, tube } from '../../modelling/index.ts';
import { withPoses } from '../../plans/curling.ts';
import { bulgingEyes, grin } from '../../plans/face.ts';
import { backStripes } from '../../plans/feline.ts';
import { leaf, solid, type Form } from '../../plans/form.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { quadruped } from '../../plans/quadruped.ts';

const HIDE = '#45c96b';
const body: Form = { at: [0, 0.72, 0], radii: [0.27, 0.42, 0.6] };
const skull: Form = { at: [0, -0.1, 0.2], radii: [0.82, 0.82, 1.2] };
const TAIL = Array.from({ length: 13 }, (_, step): TubePoint => {
  const [angle, reach] = [step * 0.75 - 0.6, 0.38 * (1 - step / 15)];
  return [0, 0.45 + Math.cos(angle) * reach, -0.76 - Math.sin(angle) * reach, 0.12 - step * 0.007];
});

const chameleon = quadruped({
  metres: 0.4,
  affords: ['long-tongued'],
  pattern: ['scales'],
  habitat: 'forest',
  bestYaw: 68,
  fur: HIDE,
  coat: [HIDE, '#a5e86b'],
  body,
  posedBy: {
    on: 'lunge flick_its_tongue flick flick_out stick_out shoot shoot_out extend lash',
    off: 'retract',
  },
  head: {
    at: [0, 0.95, 0.72],
    size: 0.33,
    parts: [
      solid(HIDE, skull),
      grin(skull, -20, 70, 0.04),
      leaf(HIDE, [0, 0.2, 0], [0.36, 1.5, 0.7], { turn: [-38, 0, 0], name: 'crest' }),
      bulgingEyes('#a5e86b', [0.66, 0.2, 0.35], 0.5, '#ffd23f', 55),
      group(
        { bone: 'tongue', at: [0, -0.35, 1.2] },
        rod('#ff5c7a', [0, 0, 0], [0, 0.08, 0.6], 0.018),
        ball('#ff5c7a', [0, 0.08, 0.6], 0.05),
      ),
    ],
  },
  snout: 1.4,
  legs: { radius: 0.06, splay: 0.1 },
  extras: [
    tube(HIDE, TAIL, { bone: 'tail' }),
    backStripes('#a5e86b', body, 3, 0.12),
    [0.28, 0.12, -0.04, -0.2, -0.36].map((z) =>
      cone('#a5e86b', [0, 1.11 - z * z * 0.65, z], 0.07, 0.14, { name: 'spine' }),
    ),
  ],
});

// The tongue is modelled small, so that it adds nothing to the animal's length until it is out.
export default withPoses(
  chameleon,
  shownIn('on', 'tongue', { pivot: [0, 0.835, 1.116], parent: 'head' }, { scale: 6 }),
);
