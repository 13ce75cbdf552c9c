import { ball, group, mirrored, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { alternate, sliced, type Form } from '../../plans/form.ts';
import { bugFace, insect, jointedLegs, pincer } from '../../plans/insect.ts';
import { points } from '../../scenery/blocks.ts';

const HIDE = '#c97a35';
const body: Form = { at: [0, 0.32, 0], radii: [0.3, 0.2, 0.55] };

export default crawling(
  insect({
    metres: 0.15,
    habitat: 'desert',
    bestYaw: 55,
    coat: [HIDE],
    body,
    head: { at: [0, 0.44, 0.55], size: 0.24, parts: bugFace(HIDE) },
    parts: [
      sliced(alternate(7, HIDE, '#9a5528'), body, true),
      jointedLegs('#9a5528', { ...body, at: [0, 0.26, 0] }, [-15, 10, 35], 0.7, 0.035),
      group(
        { bone: 'tail' },
        points(-0.55, 0.4, -0.74, 0.56, -0.82, 0.78, -0.78, 1, -0.62, 1.18).map(([z, y]) =>
          ball(HIDE, [0, y, z], 0.135),
        ),
        tube(
          '#75301f',
          [
            [0, 1.25, -0.42, 0.15],
            [0, 1.22, -0.22, 0.08],
            [0, 1.05, -0.08, 0.01],
          ],
          { name: 'sting' },
        ),
      ),
      mirrored(
        group(
          { bone: 'armL', name: 'claw' },
          tube(HIDE, [
            [0.2, 0.32, 0.35, 0.06],
            [0.48, 0.32, 0.5, 0.06],
            [0.5, 0.36, 0.75, 0.06],
          ]),
          group({ at: [0.5, 0.38, 0.8], turn: [70, 0, 0], scale: 0.9 }, pincer(HIDE)),
        ),
      ),
    ],
  }),
);
