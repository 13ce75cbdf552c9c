import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing, Vec2 } from '../../model.ts';
import { cylinder, group, ball, mirrored, ring, slab, type Parts } from '../../modelling/index.ts';
import { torso } from '../torso.ts';

/** A person's torso, let out enough to go over a belt, or the round tummy of an animal that stands upright. */
const ROOMY: readonly Vec2[] = [
  [0.385, 0.56],
  [0.39, 0.72],
  [0.38, 0.9],
  [0.35, 1.05],
  [0.3, 1.17],
  [0.21, 1.255],
  [0.1, 1.29],
];
const SHOULDER: Vec3 = [0.28, 1.11, 0];
/** Garments are cut in a person's units, then brought up to the size of other props. */
const SCALE = 1.6;

export const { trunk, cloth: panel, pinned: sewn } = torso(ROOMY, 0.92);

/** A garment moves with the torso alone, so a sleeve is a cap that the arm can turn inside. */
export const sleeves = (paint: Hex, cuff: Hex = paint): Part[] =>
  mirrored(
    group(
      { at: SHOULDER, turn: [0, 0, 36], name: 'sleeve' },
      ball(paint, [0, 0, 0], 0.14),
      cylinder(paint, [0, -0.11, 0], 0.14, 0.22),
      ring(cuff, [0, -0.22, 0], 0.125, 0.028),
    ),
  );

export const neckband = (paint: Hex, thickness = 0.035): Part =>
  ring(paint, [0, 1.24, 0], 0.225, thickness, { turn: [8, 0, 0], name: 'collar' });

/** The two points of a collar, which reach `length` down the chest. */
export const lapels = (paint: Hex, length: number): Part[] =>
  mirrored(
    sewn(
      [0.1, 1.12],
      slab(
        paint,
        [0, 0, 0.02],
        [
          [-0.07, 0.08],
          [-0.01, 0.08 - length],
          [0.11, 0.05],
          [0.05, 0.13],
        ],
        0.03,
        { bevel: 0.01, name: 'collar' },
      ),
    ),
  );

export const buttonRow = (paint: Hex, ...heights: number[]): Part[] =>
  heights.flatMap((y) => sewn([0, y], ball(paint, [0, 0, 0], [0.028, 0.028, 0.02], { name: 'button' })));

/** What all clothes for the body share. The first paint of `coat` is the cloth. */
export const garment = (coat: readonly [Hex, ...Hex[]], ...trimmings: Parts[]): Thing => ({
  category: 'clothing',
  plan: 'prop',
  metres: 0.7,
  habitat: 'bedroom',
  wornOn: 'body',
  bestYaw: 10,
  coat,
  parts: group({ scale: SCALE }, trunk(coat[0]), trimmings),
  sockets: { grip: { at: [0, 0.86 * SCALE, 0], width: 0.875 * SCALE } },
});
