import type { Hex } from '../../screenplay/screenplay.ts';
import type { Thing, TubePoint } from '../model.ts';
import { ball, group, mirrored, tube, type Parts } from '../modelling/index.ts';
import { crawling } from './crawler.ts';
import { bulgingEyes, grin } from './face.ts';
import { swimmer } from './fish.ts';
import { solid, type Form } from './form.ts';
import { RED } from './palette.ts';
import { placeHead, type Traits } from './rig.ts';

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

interface Serpent extends Traits {
  scales: Hex;
  markings: Hex;
  /** What its raised neck carries. */
  neck?: Parts;
}

/** Coiled, with its head reared. */
export const serpent = ({ scales, markings, neck = [], ...traits }: Serpent): Thing =>
  crawling(
    swimmer({
      bestYaw: 40,
      coat: [scales],
      ...traits,
      body: { at: [0, 0.35, 0], radii: [0.5, 0.35, 0.5] },
      head,
      parts: [
        tube(scales, COIL, { gloss: 0.6 }),
        COIL.slice(1).map(([x, y, z, radius]) =>
          ball(markings, [x * 1.06, y + radius * 0.55, z * 1.06], radius * 0.55),
        ),
        tube(
          scales,
          [
            COIL.at(-1)!,
            [endX + 0.35, 0.14, endZ - 0.05, 0.1],
            [endX + 0.6, 0.3, endZ - 0.1, 0.06],
            [endX + 0.62, 0.55, endZ - 0.1, 0.02],
          ],
          { bone: 'tail' },
        ),
        tube(scales, [COIL[0]!, [-0.08, 0.75, 0.3, 0.16], [0, 1.05, 0.14, 0.15], [0, 1.33, 0.3, 0.16]], {
          bone: 'neck',
          gloss: 0.6,
        }),
        group({ bone: 'neck' }, neck),
        placeHead({
          ...head,
          parts: [
            solid(scales, skull),
            bulgingEyes(scales, [0.5, 0.42, 0.55], 0.42, '#ffe14d'),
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
