import { Box3, Matrix3, Matrix4, Vector3 } from 'three';
import type { Model, Paint, Part } from '../../library/model.ts';
import type { Hex } from '../../screenplay/screenplay.ts';
import { clamp, linearColor, lumaOf } from '../maths.ts';
import { lookOf, MeshBuilder, type Look } from './mesh-builder.ts';
import { tessellate } from './shapes.ts';

/** Where one part lies in a baked mesh. */
export interface Piece {
  part: Part;
  bone: number;
  box: Box3;
  vertices: [start: number, end: number];
  indices: [start: number, end: number];
}

export interface Baked {
  mesh: MeshBuilder;
  pieces: Piece[];
}

export const boneNamesOf = (model: Model): string[] => [
  ...new Set(['root', ...Object.keys(model.bones ?? {})]),
];

export const endsOf = (paint: Paint): readonly [Hex, Hex] =>
  typeof paint === 'string' ? [paint, paint] : paint;

const DEFAULT_GLOSS = 0.2;

function matrixOf({ placement: [x, y, z, origin] }: Part): Matrix4 {
  return new Matrix4().fromArray([...x, 0, ...y, 0, ...z, 0, ...origin, 1]);
}

/** Merges a model's parts into one mesh, true to within about `tolerance` of its own units. */
export function bake(model: Model, tolerance: number): Baked {
  const mesh = new MeshBuilder();
  const pieces: Piece[] = [];
  const boneNames = boneNamesOf(model);
  const coat = model.coat ?? endsOf(model.parts[0]!.paint);
  const coatLuma = lumaOf(linearColor(coat[0]!)) + 0.02;
  const [color, scale] = [new Vector3(), new Vector3()];

  // See-through parts go last, so that they blend over the rest of their model.
  for (const part of model.parts.toSorted((a, b) => (b.opacity ?? 1) - (a.opacity ?? 1))) {
    const matrix = matrixOf(part);
    const { x, y, z } = scale.setFromMatrixScale(matrix);
    const longest = Math.max(x, y, z);
    const patch = tessellate(part.shape, tolerance / longest, Math.max(x, z) / longest);
    const box = new Box3();
    patch.transform(matrix, new Matrix3().getNormalMatrix(matrix), box);
    const isTooSmallToSee = box.min.distanceTo(box.max) < tolerance * 2.5;
    if (isTooSmallToSee && pieces.length > 0 && !part.halo) continue;

    const bone = Math.max(0, boneNames.indexOf(part.bone ?? 'root'));
    const ends = endsOf(part.paint);
    const [bottom, top] = ends.map(linearColor) as [Vector3, Vector3];
    const isCoat = ends.some((hex) => coat.includes(hex));
    const { opacity, glow, gloss = DEFAULT_GLOSS, shape } = part;
    const faceted = part.faceted ?? (shape.kind === 'lathe' && (shape.sides ?? Infinity) <= 4);
    const [firstVertex, firstIndex] = [mesh.vertexCount, mesh.indices.length];
    const look = lookOf(color, { opacity, bone, glow, gloss });
    const paintAt = (_: number, y: number): Look => {
      color.lerpVectors(bottom, top, (y - box.min.y) / (box.max.y - box.min.y || 1));
      if (isCoat) look.coat = clamp((lumaOf(color) + 0.02) / coatLuma, 0.4, 1.5);
      return look;
    };
    const flat = ends[0] === ends[1] && paintAt(0, box.min.y);
    mesh.add(patch, flat ? () => flat : paintAt, faceted);
    pieces.push({
      part,
      bone,
      box,
      vertices: [firstVertex, mesh.vertexCount],
      indices: [firstIndex, mesh.indices.length],
    });
  }
  return { mesh, pieces };
}
