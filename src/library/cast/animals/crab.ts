import { group, mirrored, rod, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { bulgingEyes, smile } from '../../plans/face.ts';
import { solid, type Form } from '../../plans/form.ts';
import { insect, jointedLegs, pincer } from '../../plans/insect.ts';
import { WHITE } from '../../plans/palette.ts';

const SHELL = '#f2543d';
const body: Form = { at: [0, 0.48, 0], radii: [0.62, 0.32, 0.46] };

export default crawling(
  insect({
    metres: 0.3,
    habitat: 'beach',
    bestYaw: 12,
    coat: [SHELL],
    body,
    head: {
      at: [0, 0.72, 0.15],
      size: 0.3,
      parts: [
        mirrored(rod(SHELL, [0.55, 0, 0.2], [0.65, 0.8, 0.25], 0.14, { name: 'stalk' })),
        bulgingEyes(WHITE, [0.66, 1, 0.25], 0.42, WHITE, 0),
      ],
    },
    parts: [
      solid(SHELL, body, { gloss: 0.7, name: 'shell' }),
      smile(body, 4, 0.11),
      jointedLegs(SHELL, { ...body, at: [0, 0.36, 0] }, [-14, 10, 34], 0.98, 0.055),
      mirrored(
        group(
          { bone: 'armL', name: 'claw', gloss: 0.7 },
          tube(SHELL, [
            [0.48, 0.52, 0.18, 0.08],
            [0.8, 0.62, 0.3, 0.07],
            [0.88, 0.85, 0.34, 0.08],
          ]),
          group({ at: [0.9, 0.92, 0.34] }, pincer(SHELL)),
        ),
      ),
    ],
  }),
);
