import { group, mirrored, slab, smoothed } from '../../modelling/index.ts';
import { bulgingEyes, grin } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { sliced, spots, type Form } from '../../plans/form.ts';
import { EYE_WHITE, WHITE } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';
import { points } from '../../scenery/blocks.ts';

const HIDE = '#6b84c4';
const body: Form = { at: [0, 0.5, 0], radii: [0.42, 0.2, 0.7] };

export default swimmer({
  synonyms: ['manta ray'],
  metres: 1.6,
  bestYaw: 30,
  coat: [HIDE],
  body,
  // Nose down, so that its wings are seen from in front.
  parts: group(
    { at: [0, 0.15, -0.25], turn: [32, 0, 0] },
    sliced([WHITE, HIDE, HIDE], body),
    bulgingEyes(HIDE, [0.2, 0.66, 0.42], 0.11, EYE_WHITE),
    grin(body, -10, 26, 0.04),
    mirrored(
      group(
        { at: [0.25, 0.5, 0], turn: [0, 0, 18], bone: 'armL', name: 'fin' },
        slab(
          HIDE,
          [0, 0, 0],
          smoothed(points(-0.2, 0.75, 0.4, 0.45, 1.3, -0.2, 0.4, -0.35, -0.2, -0.75)),
          0.05,
          { bevel: 0.04, turn: [90, 0, 0] },
        ),
      ),
    ),
    spots(WHITE, body, [60, 60, 0.1], [-70, 62, 0.1], [170, 55, 0.1]),
    jointed(HIDE, [
      [0, 0.5, -0.6, 0.08],
      [0, 0.58, -1.1, 0.04],
      [0, 0.85, -1.6, 0.02],
    ]),
  ),
});
