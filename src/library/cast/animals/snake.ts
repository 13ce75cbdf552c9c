import type { TubePoint } from '../../model.ts';
import { ball, mirrored, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { bulgingEyes, grin } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { solid, type Form } from '../../plans/form.ts';
import { RED } from '../../plans/palette.ts';
import { placeHead } from '../../plans/rig.ts';

const SCALES = '#4fc45a';
const skull: Form = { at: [0, 0, 0.25], radii: [1, 0.72, 1.25] };
const head = { at: [0, 1.38, 0.42], size: 0.29 } as const;
const COIL = Array.from({ length: 12 }, (_, step): TubePoint => {
  const [angle, reach] = [step * 0.85, 0.3 + step * 0.035];
  return [
    Math.sin(angle) * reach,
    Math.max(0.16, 0.5 - step * 0.045),
    Math.cos(angle) * reach - 0.1,
    0.17 - step * 0.003,
  ];
});
const [endX, , endZ] = COIL.at(-1)!;

export default crawling(
  swimmer({
    synonyms: ['serpent', 'python', 'viper', 'boa'],
    metres: 1.2,
    habitat: 'forest',
    bestYaw: 40,
    coat: [SCALES, '#258f4f'],
    body: { at: [0, 0.35, 0], radii: [0.5, 0.35, 0.5] },
    head,
    parts: [
      tube(SCALES, COIL, { gloss: 0.6 }),
      COIL.slice(1).map(([x, y, z, radius]) =>
        ball('#ffe14d', [x * 1.06, y + radius * 0.55, z * 1.06], radius * 0.55),
      ),
      tube(
        SCALES,
        [
          COIL.at(-1)!,
          [endX + 0.35, 0.14, endZ - 0.05, 0.1],
          [endX + 0.6, 0.3, endZ - 0.1, 0.06],
          [endX + 0.62, 0.55, endZ - 0.1, 0.02],
        ],
        { bone: 'tail' },
      ),
      tube(SCALES, [COIL[0]!, [-0.08, 0.75, 0.3, 0.16], [0, 1.05, 0.14, 0.15], [0, 1.33, 0.3, 0.16]], {
        bone: 'neck',
        gloss: 0.6,
      }),
      placeHead({
        ...head,
        parts: [
          solid(SCALES, skull),
          bulgingEyes(SCALES, [0.5, 0.42, 0.55], 0.42, '#ffe14d'),
          grin(skull, -16, 50),
          mirrored(
            tube(
              RED,
              [
                [0, -0.2, 1.3, 0.07],
                [0, -0.35, 1.95, 0.06],
                [0.2, -0.35, 2.3, 0.03],
              ],
              { name: 'tongue' },
            ),
          ),
        ],
      }),
    ],
  }),
);
