import { ball, group, mirrored, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { eyes } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { INK, WHITE } from '../../plans/palette.ts';
import { sealBody } from '../../plans/pinniped.ts';
import { placeHead } from '../../plans/rig.ts';
import { points } from '../../scenery/blocks.ts';

const HIDE = '#a9745a';
const head = { at: [0, 1.1, 0.5], size: 0.4 } as const;

export default crawling(
  swimmer({
    metres: 3,
    habitat: 'snow',
    bestYaw: 42,
    coat: [HIDE],
    body: { at: [0, 0.48, 0], radii: [0.55, 0.48, 0.72] },
    head,
    parts: [
      group({ scale: [1.3, 1.08, 1.05] }, sealBody(HIDE, '#7d5240')),
      placeHead({
        ...head,
        parts: [
          solid(HIDE, SKULL),
          eyes({ where: [28, 20], size: 0.15 }),
          ball(INK, [0, 0, 1.08], [0.2, 0.13, 0.13], { name: 'nose' }),
          mirrored(
            ball('#e3bf9a', [0.36, -0.32, 0.86], [0.48, 0.38, 0.4], { name: 'cheek' }),
            tube(
              WHITE,
              [
                [0.36, -0.5, 1, 0.16],
                [0.42, -1.2, 1.2, 0.13],
                [0.4, -1.95, 1.15, 0.03],
              ],
              { name: 'tusk' },
            ),
            points(0.3, -0.24, 0.52, -0.3, 0.38, -0.42).map(([x, y]) => ball('#7d5240', [x, y, 1.23], 0.04)),
          ),
        ],
      }),
    ],
  }),
);
