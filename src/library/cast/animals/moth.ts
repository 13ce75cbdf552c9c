import { ball, group, mirrored, ring, slab, smoothed } from '../../modelling/index.ts';
import { alternate, leaf, sliced, type Form } from '../../plans/form.ts';
import { bugFace, insect } from '../../plans/insect.ts';
import { CREAM, LEATHER } from '../../plans/palette.ts';
import { points } from '../../scenery/blocks.ts';

const WING = '#d9c39a';
const FUZZ = '#9a7a5c';
const body: Form = { at: [0, 0.75, 0], radii: [0.18, 0.42, 0.18] };

export default insect({
  metres: 0.08,
  natural: 'fly',
  bestYaw: 12,
  coat: [WING],
  body,
  head: {
    at: [0, 1.3, 0.05],
    size: 0.22,
    parts: [
      bugFace(CREAM),
      mirrored(leaf(FUZZ, [0.3, 0.8, 0], [0.3, 1.4, 0.06], { turn: [0, 0, -30], name: 'antenna' })),
    ],
  },
  parts: [
    sliced(alternate(5, FUZZ, CREAM), body),
    ring(CREAM, [0, 1.08, 0], 0.14, 0.09),
    mirrored(
      group(
        { at: [0.05, 1, -0.06], bone: 'vaneL', name: 'wing' },
        slab([FUZZ, WING], [0, 0, 0], smoothed(points(0, 0.1, 1.3, 0.35, 1.05, -0.5, 0, -0.2)), 0.04),
        ball(FUZZ, [0.36, -0.5, -0.03], [0.34, 0.3, 0.025]),
        ball(CREAM, [0.75, -0.04, 0], [0.17, 0.17, 0.04]),
        ball(LEATHER, [0.75, -0.04, 0], [0.1, 0.1, 0.055]),
      ),
    ),
  ],
});
