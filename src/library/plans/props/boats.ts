import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Paint, Part } from '../../model.ts';
import { group, mirrored, parts, rod } from '../../modelling/index.ts';
import { curved, symmetric } from './outlines.ts';
import { GLOSSY, GOLD, LIT, SAND, SKY } from './palette.ts';
import { disc, flat, hoop, wire } from './solids.ts';

/** A boat's body, with its deck at y = 0, a pointed bow at +z and a rail in the `trim` colour. */
export function hull(paint: Paint, trim: Hex, [beam, depth, length]: Vec3): Part[] {
  const [x, z] = [beam / 2, length / 2];
  const gunwale = curved([x * 0.75, -z], [x * 1.05, -z * 0.3], [x, z * 0.5], [0, z]);
  const deck = symmetric(gunwale);
  return parts(
    [0, 1, 2].map((strake) =>
      flat(paint, [0, (-depth * (strake + 0.5)) / 3, 0], deck, depth / 3 + 0.02, {
        bevel: 0.03,
        scale: [1 - strake * strake * 0.06, 1 - strake * 0.08, 1],
        name: 'hull',
        gloss: 0.5,
      }),
    ),
    flat(SAND, [0, 0.015, 0], deck, 0.03, { name: 'deck' }),
    mirrored(
      wire(
        trim,
        0.055,
        gunwale.map(([across, along]): Vec3 => [across, 0.03, along]),
      ),
    ),
    rod(trim, [-x * 0.75, 0.03, -z], [x * 0.75, 0.03, -z], 0.055),
  );
}

/** Brass-rimmed and lit, facing +x. */
export const porthole = (at: Vec3, radius: number): Part[] =>
  group(
    { at, turn: [0, 90, 0], name: 'porthole' },
    hoop(GOLD, [0, 0, 0], radius, radius * 0.26, GLOSSY),
    disc(SKY, [0, 0, 0], radius, radius * 0.3, LIT),
  );
