import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part } from '../../model.ts';
import { group, lathe, mirrored, rod } from '../../modelling/index.ts';
import { curved, symmetric } from './outlines.ts';
import { GLOSSY, GOLD, LIT, SAND, SKY } from './palette.ts';
import { disc, flat, FORWARD, hoop, wire } from './solids.ts';

/** A boat's body, with its deck at y = 0, a pointed bow at +z and a rail in the `trim` colour. */
export function hull(paint: Hex, trim: Hex, [beam, depth, length]: Vec3, bottom = paint): Part[] {
  const [x, z] = [beam / 2, length / 2];
  const gunwale = curved([x * 0.8, -z], [x * 1.05, -z * 0.4], [x * 1.02, z * 0.62], [0, z]);
  const deck = symmetric(gunwale);
  const side = depth * 0.45;
  const rail = (y: number, radius: number): Part[] =>
    mirrored(
      wire(
        trim,
        radius,
        gunwale.map(([across, along]): Vec3 => [across, y, along]),
      ),
      rod(trim, [0, y, -z], [x * 0.8, y, -z], radius),
    );
  return group(
    { name: 'hull', gloss: 0.5 },
    flat(paint, [0, -side / 2, 0], deck, side),
    lathe(bottom, [0, -side, 0], [[0, -z], ...gunwale], {
      arc: 180,
      turn: FORWARD,
      scale: [1, 1, (depth * 0.7) / x],
    }),
    flat(SAND, [0, 0.015, 0], deck, 0.03, { name: 'deck' }),
    rail(0.03, 0.06),
    rail(-side, 0.028),
  );
}

/** Brass-rimmed and lit, facing +x. */
export const porthole = (at: Vec3, radius: number): Part[] =>
  group(
    { at, turn: [0, 90, 0], name: 'porthole' },
    hoop(GOLD, [0, 0, 0], radius, radius * 0.26, GLOSSY),
    disc(SKY, [0, 0, 0], radius, radius * 0.3, LIT),
  );
