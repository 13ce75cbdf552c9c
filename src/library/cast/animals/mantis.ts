import { ball, group, mirrored, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { bulgingEyes, smile } from '../../plans/face.ts';
import { solid, type Form } from '../../plans/form.ts';
import { feelers, insect, jointedLegs } from '../../plans/insect.ts';

const GREEN = '#7fd13f';
const body: Form = { at: [0, 0.55, -0.35], radii: [0.2, 0.2, 0.6] };
const skull: Form = { at: [0, -0.1, 0], radii: [0.95, 0.85, 0.7] };

export default crawling(
  insect({
    synonyms: ['praying mantis'],
    metres: 0.1,
    bestYaw: 55,
    coat: [GREEN],
    body,
    head: {
      at: [0, 1.45, 0.36],
      size: 0.22,
      parts: [
        solid(GREEN, skull),
        bulgingEyes(GREEN, [0.85, 0.4, 0.15], 0.55, '#f2ffb0'),
        smile(skull),
        feelers(GREEN),
      ],
    },
    parts: [
      solid(GREEN, body),
      ball('#4fa83a', [0, 0.68, -0.4], [0.19, 0.1, 0.6], { name: 'wing' }),
      tube(
        GREEN,
        [
          [0, 0.55, 0.1, 0.12],
          [0, 1.35, 0.32, 0.07],
        ],
        { name: 'thorax' },
      ),
      jointedLegs(GREEN, { ...body, at: [0, 0.5, 0] }, [-15, 45], 0.75, 0.03),
      mirrored(
        group(
          { bone: 'armL', name: 'claw' },
          tube(GREEN, [
            [0.08, 1.12, 0.27, 0.045],
            [0.2, 0.85, 0.45, 0.05],
          ]),
          tube(GREEN, [
            [0.2, 0.85, 0.45, 0.05],
            [0.2, 1.03, 0.62, 0.09],
            [0.2, 1.2, 0.75, 0.05],
          ]),
          tube('#4fa83a', [
            [0.2, 1.2, 0.75, 0.05],
            [0.2, 0.82, 0.88, 0.012],
          ]),
        ),
      ),
    ],
  }),
);
