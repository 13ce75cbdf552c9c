import { tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { eyes } from '../../plans/face.ts';
import { flippers, flukes, swimmer } from '../../plans/fish.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { muzzle, whiskers } from '../../plans/muzzle.ts';
import { WHITE } from '../../plans/palette.ts';
import { placeHead } from '../../plans/rig.ts';

const HIDE = '#a8b3c9';

export default crawling(
  swimmer({
    metres: 1.6,
    habitat: 'snow',
    bestYaw: 50,
    coat: [HIDE],
    body: { at: [0, 0.42, 0], radii: [0.42, 0.4, 0.7] },
    head: { at: [0, 1.05, 0.42], size: 0.38 },
    parts: [
      tube(
        HIDE,
        [
          [0, 0.9, 0.38, 0.33],
          [0, 0.48, 0.22, 0.44],
          [0, 0.36, -0.3, 0.36],
        ],
        { gloss: 0.6 },
      ),
      placeHead({
        at: [0, 1.05, 0.42],
        size: 0.38,
        parts: [solid(HIDE, SKULL), muzzle(WHITE), whiskers(), eyes({ where: [29, 9], size: 0.2 })],
      }),
      flippers('#7f8aa6', [0.32, 0.26, 0.35], 0.6),
      tube(
        HIDE,
        [
          [0, 0.36, -0.3, 0.36],
          [0, 0.25, -0.75, 0.21],
          [0, 0.34, -1.05, 0.1],
        ],
        { bone: 'fluke', name: 'tail' },
      ),
      flukes('#7f8aa6', [0, 0.33, -1.02], 0.45, 35),
    ],
  }),
);
