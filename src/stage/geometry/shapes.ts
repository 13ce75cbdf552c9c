import { Box2, ShapeUtils, Vector2, Vector3 } from 'three';
import type { Shape, Vec2 } from '../../library/model.ts';
import { clamp, DEGREE, mix, noise, TAU, times } from '../maths.ts';
import {
  join,
  onUnitSphere,
  sidesFor,
  simplified,
  stitch,
  vertex,
  withNormals,
  type Patch,
} from './patch.ts';
import { tubePatch } from './tube.ts';

type ShapeOf<Kind> = Extract<Shape, { kind: Kind }>;

const QUARTER_TURN = Math.PI / 2;

function ballPatch({ rough }: ShapeOf<'ball'>, tolerance: number): Patch {
  const sides = rough ? Math.min(7, sidesFor(1, tolerance) + 1) : Math.max(5, sidesFor(1, tolerance));
  const bands = Math.ceil(sides / 2);
  const rows = times(bands + 1, (band) =>
    times(sides, (side) => {
      const normal = onUnitSphere(
        (TAU * (side + (rough ? band / 2 : 0))) / sides,
        Math.PI * (band / bands - 0.5),
      );
      const dent = rough * noise(normal.x * 3 + normal.y * 5 + 20.5, normal.z * 3 - normal.y * 2 + 20.5);
      return vertex(normal.clone().multiplyScalar(1 - dent * 0.7), normal);
    }),
  );
  return stitch(rows, true);
}

function sharpBox(half: Vector3): Patch {
  const faces = [0, 1, 2].flatMap((axis) =>
    [-1, 1].map((side) => {
      const turned = (...parts: number[]): Vector3 =>
        new Vector3(...times(3, (at) => parts[(at + 3 - axis) % 3]));
      const rows = [-1, 1].map((v) =>
        [-1, 1].map((u) => vertex(turned(side, u, v).multiply(half), turned(side, 0, 0))),
      );
      return stitch(rows, false);
    }),
  );
  return join(faces);
}

/** A sphere whose eight octants are drawn apart to the box's corners. */
function roundedBox(half: Vector3, round: number, steps: number): Patch {
  const core = half.clone().subScalar(round);
  const row = (ySign: number, latitude: number, spread = 1) =>
    times(4 * (steps + 1), (column) => {
      const quadrant = Math.floor(column / (steps + 1));
      const normal = onUnitSphere((quadrant + (column % (steps + 1)) / steps) * QUARTER_TURN, latitude);
      const corner = new Vector3(quadrant < 2 ? spread : -spread, ySign, quadrant % 3 ? -spread : spread);
      return vertex(corner.multiply(core).addScaledVector(normal, round), normal);
    });
  return stitch(
    [
      row(-1, -QUARTER_TURN, 0),
      ...times(steps + 1, (step) => row(-1, (step / steps - 1) * QUARTER_TURN)),
      ...times(steps + 1, (step) => row(1, (step / steps) * QUARTER_TURN)),
      row(1, QUARTER_TURN, 0),
    ],
    true,
  );
}

function boxPatch({ size, round, taper }: ShapeOf<'box'>, tolerance: number): Patch {
  const half = new Vector3(...size).divideScalar(2);
  const steps = clamp(Math.round(sidesFor(round, tolerance) / 4), 1, 5);
  const patch = round < tolerance * 1.5 ? sharpBox(half) : roundedBox(half, round, steps);
  const slopeX = ((1 - taper[0]) * half.x) / size[1];
  const slopeZ = ((1 - taper[1]) * half.z) / size[1];
  for (const { position, normal } of patch.vertices) {
    const rise = position.y / size[1] + 0.5;
    position.x *= mix(1, taper[0], rise);
    position.z *= mix(1, taper[1], rise);
    normal.y += Math.abs(normal.x) * slopeX + Math.abs(normal.z) * slopeZ;
  }
  return patch;
}

const toPoints = (outline: readonly Vec2[]): Vector2[] => outline.map((point) => new Vector2(...point));

function lathePatch({ profile, arc, sides }: ShapeOf<'lathe'>, tolerance: number): Patch {
  const points = toPoints(profile);
  const isLoop = points[0]!.distanceTo(points.at(-1)!) < 1e-9;
  const edge = isLoop ? withNormals(points.slice(0, -1), true) : withNormals(points, false);
  if (isLoop) edge.push(edge[0]!);
  const widest = Math.max(...points.map(({ x }) => x));
  const needed = Math.max(3, Math.ceil(((sidesFor(widest, tolerance) + 1) * arc) / 360));
  // Given sides are kept, so that shells still nest, until the part is far too small to show them.
  const steps = sides ? Math.min(sides, Math.max(8, needed * 3)) : needed;
  // However thin it is, it keeps some thickness.
  const { x: width, y: height } = new Box2().setFromPoints(points).getSize(new Vector2());
  const rows = simplified(edge, Math.min(tolerance * 0.25, Math.min(width, height) / 5)).map(
    ({ point, normal }) =>
      times(arc === 360 ? steps : steps + 1, (step) => {
        const { x, z } = onUnitSphere((step / steps - 0.5) * arc * DEGREE, 0);
        return vertex(
          new Vector3(x * point.x, point.y, z * point.x),
          new Vector3(x * normal.x, normal.y, z * normal.x),
        );
      }),
  );
  return stitch(rows, arc === 360);
}

function slabPatch({ outline, holes, depth, bevel }: ShapeOf<'slab'>): Patch {
  const loops = [outline, ...holes].map((loop, index) => {
    const points = toPoints(loop).filter((point, at, all) => !point.equals(all.at(at - 1)!));
    return ShapeUtils.isClockWise(points) === (index === 0) ? points.reverse() : points;
  });
  const triangles = ShapeUtils.triangulateShape(loops[0]!, loops.slice(1)).flat();
  const half = depth / 2;
  const faces = [-1, 1].map((side) => ({
    triangles,
    vertices: loops.flat().map(({ x, y }) => vertex(new Vector3(x, y, side * half), new Vector3(0, 0, side))),
  }));
  if (depth === 0) return faces[1]!;

  const shoulder = Math.max(0, half - bevel);
  // Each ring of the edge: its z, how far out it stands, and how far its normal leans toward a face.
  const rings: [number, number, number][] = bevel
    ? [
        [-half, 0, -3],
        [-shoulder, bevel, -0.2],
        [shoulder, bevel, 0.2],
        [half, 0, 3],
      ]
    : [
        [-half, 0, 0],
        [half, 0, 0],
      ];
  const edges = loops.map((loop) => {
    const edge = withNormals(loop, true);
    const rows = rings.map(([z, out, lean]) =>
      edge.map(({ point, normal }) =>
        vertex(
          new Vector3(point.x + normal.x * out, point.y + normal.y * out, z),
          new Vector3(normal.x, normal.y, lean),
        ),
      ),
    );
    return stitch(rows, true);
  });
  return join([...faces, ...edges]);
}

/** Triangles that stray no more than about `tolerance` from the shape. */
export function tessellate(shape: Shape, tolerance: number): Patch {
  switch (shape.kind) {
    case 'ball':
      return ballPatch(shape, tolerance);
    case 'box':
      return boxPatch(shape, tolerance);
    case 'lathe':
      return lathePatch(shape, tolerance);
    case 'tube':
      return tubePatch(shape.points, tolerance);
    case 'slab':
      return slabPatch(shape);
  }
}
