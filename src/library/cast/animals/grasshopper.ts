import { group, mirrored, rod, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { leaf, solid, type Form } from '../../plans/form.ts';
import { bugFace, feelers, insect, jointedLegs } from '../../plans/insect.ts';

const HIDE = '#7fd13f';
const DARK = '#4a9e35';
const body: Form = { at: [0, 0.48, -0.15], radii: [0.2, 0.22, 0.72] };

export default crawling(
  insect({
    synonyms: ['locust'],
    metres: 0.08,
    bestYaw: 68,
    coat: [HIDE, DARK],
    body,
    head: { at: [0, 0.76, 0.62], size: 0.27, parts: [bugFace(HIDE), feelers(DARK)] },
    parts: [
      solid(HIDE, body),
      mirrored(
        leaf(DARK, [0.08, 0.66, 0.35], [0.1, 1.35, 0.12], { turn: [-90, 0, 0], name: 'wing' }),
        group(
          { bone: 'crawlerL', name: 'leg' },
          tube(HIDE, [
            [0.2, 0.42, 0, 0.12],
            [0.3, 0.8, -0.3, 0.11],
            [0.34, 1.15, -0.55, 0.05],
          ]),
          rod(DARK, [0.34, 1.15, -0.55], [0.36, 0.04, -0.78], 0.035),
          rod(DARK, [0.36, 0.04, -0.78], [0.38, 0.04, -0.55], 0.035),
        ),
      ),
      group({ at: [0, 0, 0.28] }, jointedLegs(DARK, { ...body, at: [0, 0.36, 0] }, [-45, 0], 0.42, 0.03)),
    ],
  }),
);
