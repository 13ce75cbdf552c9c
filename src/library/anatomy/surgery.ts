import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import type { Bone, Part, Placement, Thing, Track, TubePoint } from '../model.ts';
import { group, mirroredBones, parts, type Parts } from '../modelling/index.ts';
import { add, compose, placementOf, transformPoint, type Pose } from '../modelling/placement.ts';
import { startOf } from '../plans/rig.ts';
import { isOn, skullOf } from './body.ts';

export const without = (thing: Thing, isGone: (part: Part) => boolean): Thing => ({
  ...thing,
  parts: thing.parts.filter((part) => !isGone(part)),
});

export const changed = (thing: Thing, change: (part: Part) => Part): Thing => ({
  ...thing,
  parts: thing.parts.map(change),
});

export const repainted = (thing: Thing, paints: Record<Hex, Hex>): Thing =>
  changed(thing, (part) => {
    const swap = (hex: Hex): Hex => paints[hex] ?? hex;
    const { paint } = part;
    return { ...part, paint: typeof paint === 'string' ? swap(paint) : [swap(paint[0]), swap(paint[1])] };
  });

/** Adds parts. `parents` names their new bones, each of which turns about the start of its first part. */
export function grown(thing: Thing, items: Parts, parents: Record<string, string> = {}): Thing {
  const added = parts(items);
  const bones: Record<string, Bone> = {};
  for (const [name, parent] of Object.entries(parents)) {
    const first = added.find(isOn(name));
    if (first && !thing.parts.some(isOn(name))) bones[name] = { pivot: startOf(first), parent };
  }
  return { ...thing, parts: [...thing.parts, ...added], bones: { ...thing.bones, ...mirroredBones(bones) } };
}

/** Adds parts that were modelled round `SKULL`. */
export function grownOnHead(thing: Thing, ...items: Parts[]): Thing {
  const { at, size, bone } = skullOf(thing);
  // Borrowed ears and horns come on the bone `head`, which a prop lacks.
  const placed = group({ at, scale: size, bone }, items).map((part) =>
    part.bone === 'head' ? { ...part, bone } : part,
  );
  return grown(thing, placed, {
    eyeL: bone,
    mouth: bone,
    earL: bone,
    trunk: bone,
    trunkTip: 'trunk',
  });
}

export const alwaysMoving = (thing: Thing, ...tracks: Track[]): Thing => ({
  ...thing,
  ambient: { seconds: thing.ambient?.seconds ?? 4, tracks: [...(thing.ambient?.tracks ?? []), ...tracks] },
});

/** A pose that turns and scales about `pivot`, and then moves by its own `at`. */
export const about = (pivot: Vec3, { at = [0, 0, 0], ...pose }: Pose): Placement =>
  compose(placementOf({ ...pose, at: add(pivot, at) }), placementOf({ at: add([0, 0, 0], pivot, -1) }));

export const mapValues = <Value>(
  record: Partial<Record<string, Value>>,
  change: (value: Value, key: string) => Value,
): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value!, key)]));

/** Moves some bones, with their parts, joints and sockets. */
export function moved(thing: Thing, names: string[], move: Placement): Thing {
  const widening = Math.hypot(...move[0]);
  return {
    ...changed(thing, (part) =>
      isOn(...names)(part) ? { ...part, placement: compose(move, part.placement) } : part,
    ),
    bones: mapValues(thing.bones ?? {}, (bone, name) =>
      names.includes(name) ? { ...bone, pivot: transformPoint(move, bone.pivot) } : bone,
    ),
    sockets: mapValues(thing.sockets ?? {}, (socket) =>
      names.includes(socket.bone ?? 'root')
        ? { ...socket, at: transformPoint(move, socket.at), width: socket.width && socket.width * widening }
        : socket,
    ),
  };
}

/** A tube that is `times` as thick, or any other part `times` as large. */
export function thickened(part: Part, times: number): Part {
  const { shape, placement } = part;
  if (shape.kind !== 'tube') return { ...part, placement: compose(placement, placementOf({ scale: times })) };
  const points = shape.points.map(([x, y, z, radius]): TubePoint => [x, y, z, radius * times]);
  return { ...part, shape: { kind: 'tube', points } };
}

/** Moves the whole of a thing. */
export const movedWhole = (thing: Thing, move: Placement): Thing =>
  moved(thing, ['root', ...Object.keys(thing.bones ?? {})], move);
