import { crawling } from '../../plans/crawler.ts';
import { fangs } from '../../plans/face.ts';
import { SKULL, solid, spots, type Form } from '../../plans/form.ts';
import { bugFace, insect, jointedLegs } from '../../plans/insect.ts';

const HIDE = '#54457d';
const body: Form = { at: [0, 0.62, -0.4], radii: [0.46, 0.44, 0.52] };

export default crawling(
  insect({
    synonyms: ['tarantula'],
    metres: 0.15,
    habitat: 'woods',
    bestYaw: 25,
    coat: [HIDE],
    body,
    head: {
      at: [0, 0.55, 0.25],
      size: 0.34,
      parts: [
        bugFace(HIDE),
        fangs(SKULL, -32, 0.3, 16),
        spots(
          '#ff5c7a',
          SKULL,
          [-14, 38, 0.13],
          [14, 38, 0.13],
          [-44, 34, 0.11],
          [44, 34, 0.11],
          [-62, 10, 0.11],
          [62, 10, 0.11],
        ),
      ],
    },
    parts: [
      solid(HIDE, body),
      spots('#ff8a3d', body, [0, 62, 0.24], [180, 70, 0.2]),
      jointedLegs(HIDE, { ...body, at: [0, 0.6, 0] }, [-48, -16, 16, 46], 1.15, 0.055),
    ],
  }),
);
