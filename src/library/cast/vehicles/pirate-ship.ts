import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import {
  ball,
  box,
  cylinder,
  group,
  lathe,
  mirrored,
  parts,
  rod,
  slab,
  type Parts,
} from '../../modelling/index.ts';
import { hull } from '../../plans/props/boats.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, CREAM, CRIMSON, GOLD, INK, LAMPLIGHT } from '../../plans/props/palette.ts';
import { ACROSS, row, tile } from '../../plans/props/solids.ts';

const SAIL = curved([0.78, -0.5], [1.08, -0.05], [0.82, 0.5]);

/** Braced round to the side that is usually seen, so that the sails are never edge on. */
const mast = (z: number, size: number, ...emblem: Parts[]): Part[] =>
  group(
    { at: [0, 0, z], turn: [0, -32, 0], scale: size },
    cylinder(BROWN, [0, 1.2, 0], [0.06, 0.04], 2.4, { name: 'mast' }),
    lathe(CREAM, [0, 0.98, -0.68], SAIL, { arc: 90, name: 'sail' }),
    lathe(CREAM, [0, 1.85, -0.45], SAIL, { arc: 90, scale: [0.7, 0.55, 0.7], name: 'sail' }),
    rod(BROWN, [-0.66, 1.5, 0], [0.66, 1.5, 0], 0.035),
    rod(BROWN, [-0.48, 2.14, 0], [0.48, 2.14, 0], 0.03),
    emblem,
  );

const skull = (paint: Hex, hollow: Hex, at: Vec3, scale: number): Part[] =>
  group(
    { at, scale, name: 'skull' },
    ball(paint, [0, 0.1, 0], [0.2, 0.19, 0.05]),
    tile(paint, [0, -0.08, 0], [0.2, 0.13, 0.07]),
    mirrored(
      ball(hollow, [0.08, 0.08, 0.04], [0.055, 0.06, 0.025]),
      rod(paint, [-0.27, -0.3, -0.02], [0.27, -0.1, -0.02], 0.035),
    ),
  );

export default {
  synonyms: ['galleon', 'tall ship', 'sailing ship'],
  category: 'vehicle',
  plan: 'prop',
  metres: 30,
  habitat: 'ocean',
  natural: 'sail',
  bestYaw: 60,
  riderAction: 'idle',
  coat: [BROWN],
  parts: parts(
    hull(BROWN, GOLD, [1.2, 0.8, 3.1]),
    box(BROWN, [0, 0.2, -1.2], [1, 0.56, 0.75], { taper: [1.08, 1.1], name: 'cabin' }),
    box(CRIMSON, [0, 0.5, -1.2], [1.16, 0.1, 0.92]),
    row(2, 0.3, (z) => tile(LAMPLIGHT, [0, 0.26, z - 1.2], [1.08, 0.18, 0.16], { glow: 1, name: 'window' })),
    row(3, 0.45, (z) => cylinder(INK, [0, -0.16, z], 0.075, 1.44, { turn: ACROSS, name: 'cannon' })),
    rod(BROWN, [0, 0, 1.35], [0, 0.38, 2], 0.045),
    mast(
      -0.3,
      1.12,
      skull(INK, CREAM, [0, 1, 0.36], 1),
      slab(
        INK,
        [0, 2.24, 0],
        [
          [0, 0],
          [-0.55, 0],
          [-0.42, 0.15],
          [-0.55, 0.3],
          [0, 0.3],
        ],
        0.03,
        { name: 'flag' },
      ),
    ),
    mast(0.85, 0.76),
  ),
  sockets: { seat: { at: [0, 0, 1.35], width: 0.6 }, top: { at: [0, 0, 1.35], width: 0.6 } },
} satisfies Thing;
