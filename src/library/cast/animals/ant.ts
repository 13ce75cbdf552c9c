import { ball } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { solid, type Form } from '../../plans/form.ts';
import { bugFace, feelers, insect, jointedLegs } from '../../plans/insect.ts';

const HIDE = '#b5472e';
const body: Form = { at: [0, 0.52, 0], radii: [0.19, 0.19, 0.27] };

export default crawling(
  insect({
    metres: 0.04,
    bestYaw: 62,
    coat: [HIDE],
    body,
    head: { at: [0, 0.8, 0.46], size: 0.3, parts: [bugFace(HIDE), feelers(HIDE)] },
    parts: [
      solid(HIDE, body),
      ball(HIDE, [0, 0.6, -0.62], [0.32, 0.32, 0.44], { gloss: 0.8, bone: 'tail', name: 'body' }),
      jointedLegs('#75301f', body, [-40, 0, 40], 0.66, 0.035),
    ],
  }),
);
