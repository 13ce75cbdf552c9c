import { ball, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { solid, stroke, type Form } from '../../plans/form.ts';
import { bugFace, insect, jointedLegs } from '../../plans/insect.ts';
import { CHARCOAL, INK } from '../../plans/palette.ts';

const SHELL = '#2f9e8f';
const shell: Form = { at: [0, 0.45, -0.15], radii: [0.48, 0.38, 0.62] };

export default crawling(
  insect({
    synonyms: ['dung beetle', 'scarab'],
    metres: 0.06,
    bestYaw: 55,
    coat: [SHELL],
    body: shell,
    head: {
      at: [0, 0.5, 0.68],
      size: 0.27,
      parts: [
        bugFace('#46507a'),
        tube(
          CHARCOAL,
          [
            [0, 0.6, 0.4, 0.3],
            [0, 1.3, 0.95, 0.2],
            [0, 2, 0.8, 0.05],
          ],
          { name: 'horn' },
        ),
      ],
    },
    parts: [
      solid(['#2f4a8f', SHELL], shell, { gloss: 1, name: 'shell' }),
      ball('#2f4a8f', [0, 0.5, 0.35], [0.36, 0.3, 0.26], { gloss: 1 }),
      stroke(INK, shell, [0, 45, 0.03], [0, 90, 0.03], [180, 50, 0.03], [180, 5, 0.03]),
      jointedLegs(CHARCOAL, { ...shell, at: [0, 0.28, 0] }, [-42, 5, 45], 0.85, 0.045),
    ],
  }),
);
