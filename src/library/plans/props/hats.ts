import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Paint, Surface, Thing, Vec2 } from '../../model.ts';
import { group, mirrored, parts, slab, type Parts } from '../../modelling/index.ts';
import { GLOSSY } from './palette.ts';
import { wire } from './solids.ts';

/** What all headwear shares. It is modelled to sit at the origin on a head that is `width` across. */
export const headwear = (width: number, ...items: Parts[]): Omit<Thing, 'metres'> => ({
  category: 'clothing',
  plan: 'prop',
  wornOn: 'head',
  parts: parts(items),
  sockets: { grip: { at: [0, 0, 0], width } },
});

/** Headwear that was modelled round `SKULL`, for one of the people. `main` is what a colour word repaints. */
export const costumeHat = (main: Hex, ...items: Parts[]): Thing => ({
  ...headwear(1.9, group({ at: [0, -0.68, 0] }, items)),
  metres: 0.35,
  bestYaw: 15,
  coat: [main],
});

/** A pair of lenses on a frame whose bridge is at the origin. */
export function eyewear(
  frame: Hex,
  lens: Paint,
  outline: readonly Vec2[],
  surface: Surface,
): Omit<Thing, 'metres'> {
  const rim = outline.map(([x, y]): Vec2 => [x * 1.2, y * 1.22]);
  return {
    category: 'clothing',
    plan: 'prop',
    wornOn: 'face',
    bestYaw: 20,
    coat: [frame],
    parts: group(
      GLOSSY,
      wire(
        frame,
        0.05,
        [
          [-0.14, 0.08, 0.05],
          [0, 0.14, 0.05],
          [0.14, 0.08, 0.05],
        ],
        { name: 'bridge' },
      ),
      mirrored(
        slab(frame, [0.54, 0, 0.05], rim, 0.09, { holes: [[...outline]], name: 'frame' }),
        slab(lens, [0.54, 0, 0.05], outline, 0.04, { name: 'lens', ...surface }),
        wire(
          frame,
          0.045,
          [
            [1, 0.14, 0.04],
            [1.06, 0.16, -0.4],
            [1.05, 0.14, -1.05],
            [1, -0.1, -1.3],
          ],
          { name: 'arm' },
        ),
      ),
    ),
    sockets: { grip: { at: [0, 0, 0], width: 2.1 } },
  };
}
