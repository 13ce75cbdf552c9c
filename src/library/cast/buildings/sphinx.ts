import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts, repeat } from '../../modelling/index.ts';
import { COCOA } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

const SANDSTONE = '#e0b56e';
const SHADE = '#b9853f';

export default {
  synonyms: ['great sphinx'],
  category: 'building',
  plan: 'prop',
  metres: 50,
  habitat: 'desert',
  bestYaw: 42,
  coat: [SANDSTONE, SHADE],
  parts: parts(
    tile(SHADE, [0, 0.08, 0], [1.6, 0.16, 3.4], { name: 'plinth' }),
    box(SANDSTONE, [0, 0.58, -0.45], [1, 0.85, 2.1], { round: 0.3 }),
    box(SANDSTONE, [0, 0.8, 0.35], [0.9, 1.1, 0.7], { round: 0.25, name: 'chest' }),
    mirrored(
      box(SANDSTONE, [0.38, 0.32, 0.95], [0.34, 0.32, 1.3], { round: 0.13, name: 'paw' }),
      ball(SANDSTONE, [0.48, 0.48, -0.95], [0.26, 0.36, 0.5]),
    ),
    group(
      { at: [0, 1.65, 0.52], name: 'head' },
      repeat(7, (band) =>
        tile(band % 2 ? SHADE : SANDSTONE, [0, band * 0.14 - 0.4, -0.16], [1.36 - band * 0.1, 0.14, 0.42], {
          taper: [0.92, 1],
          name: 'headdress',
        }),
      ),
      ball(SANDSTONE, [0, 0, 0.08], [0.34, 0.4, 0.32]),
      tile(SHADE, [0, 0.3, 0.14], [0.62, 0.12, 0.42], { name: 'headdress' }),
      mirrored(
        ball(COCOA, [0.14, 0.08, 0.36], [0.075, 0.035, 0.03], { name: 'eye' }),
        tile(SHADE, [0.34, -0.62, 0.16], [0.2, 0.45, 0.1], { name: 'headdress' }),
      ),
      tile(SANDSTONE, [0, -0.03, 0.4], [0.12, 0.16, 0.08], { taper: [0.5, 0.5], name: 'nose' }),
      tile(COCOA, [0, -0.19, 0.35], [0.17, 0.025, 0.04], { name: 'mouth' }),
    ),
  ),
} satisfies Thing;
