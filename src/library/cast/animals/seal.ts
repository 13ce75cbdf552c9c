import { crawling } from '../../plans/crawler.ts';
import { eyes } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { muzzle, whiskers } from '../../plans/muzzle.ts';
import { WHITE } from '../../plans/palette.ts';
import { sealBody } from '../../plans/pinniped.ts';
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
      sealBody(HIDE, '#7f8aa6'),
      placeHead({
        at: [0, 1.05, 0.42],
        size: 0.38,
        parts: [solid(HIDE, SKULL), muzzle(WHITE), whiskers(), eyes({ where: [29, 9], size: 0.2 })],
      }),
    ],
  }),
);
