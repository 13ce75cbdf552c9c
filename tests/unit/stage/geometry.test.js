import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { boundsOf } from '../../../src/library/measure.ts';
import { ball, box, cone, cylinder, group, ring, rod, slab } from '../../../src/library/modelling/index.ts';
import { bake } from '../../../src/stage/geometry/bake.ts';

const AT = [0, 0, 0];
const SQUARE = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

/** Positive only if the mesh is closed and every triangle faces outward. */
function volumeOf({ positions, indices }) {
  const corner = (at) => new Vector3().fromArray(positions, indices[at] * 3);
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3)
    volume += corner(at).dot(corner(at + 1).cross(corner(at + 2))) / 6;
  return volume;
}

const SOLIDS = [
  ['ball', ball('#fff', AT, 1), (4 / 3) * Math.PI],
  ['sharp box', box('#fff', AT, [1, 2, 3], { round: 0 }), 6],
  ['rounded box', box('#fff', AT, 2, { round: 0.2 }), 7.8],
  ['cylinder', cylinder('#fff', AT, 1, 2), 2 * Math.PI],
  ['cone', cone('#fff', AT, 1, 3), Math.PI],
  ['ring', ring('#fff', AT, 2, 0.6), 13.55],
  ['rod', rod('#fff', [0, -1, 0], [0, 1, 0], 0.5), Math.PI / 2 + Math.PI / 6],
  ['slab with a hole', slab('#fff', AT, SQUARE, 1, { holes: [SQUARE.map(([x, y]) => [x / 2, y / 2])] }), 3],
];

describe.each(SOLIDS)('a %s', (_, part, volume) => {
  test('keeps its volume and its measured bounds however it is turned, stretched or mirrored', () => {
    const angle = fc.integer({ min: -180, max: 180 });
    const stretch = fc.constantFrom(-2, -1, 0.5, 1, 3);
    fc.assert(
      fc.property(fc.tuple(angle, angle, angle), fc.tuple(stretch, stretch, stretch), (turn, scale) => {
        const model = { parts: group({ turn, scale, at: [3, -2, 1] }, part) };
        const { mesh, pieces } = bake(model, 0.002);
        expect(volumeOf(mesh) / (volume * Math.abs(scale[0] * scale[1] * scale[2]))).toBeCloseTo(1, 1);
        const { min, max } = boundsOf(model);
        expect(pieces[0].box.min.distanceTo(new Vector3(...min))).toBeLessThan(0.9);
        expect(pieces[0].box.max.toArray().every((value, axis) => value <= max[axis] + 1e-6)).toBe(true);
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});

test('a looser tolerance gives fewer triangles, and drops what could not be seen', () => {
  const model = { parts: [ball('#fff', AT, 1), ball('#000', [0, 0, 1], 0.02)] };
  const [fine, coarse] = [bake(model, 0.002), bake(model, 0.05)];
  expect(coarse.mesh.indices.length).toBeLessThan(fine.mesh.indices.length / 10);
  expect([fine.pieces.length, coarse.pieces.length]).toEqual([2, 1]);
});

test('a lathe has the sides that its girth needs, however long it is stretched', () => {
  const trianglesAt = (scale) =>
    bake({ parts: group({ scale }, cone('#fff', AT, 1, 1)) }, 0.01).mesh.indices.length / 3;
  expect(trianglesAt([1, 8, 1])).toBe(trianglesAt([1, 1, 1]));
  expect(trianglesAt([1, 1, 8])).toBeGreaterThan(trianglesAt([1, 1, 1]) * 2);
});
