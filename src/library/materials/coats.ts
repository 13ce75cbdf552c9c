import type { Hex } from '../../screenplay/screenplay.ts';
import { boundsOfParts } from '../measure.ts';
import type { Part, Thing } from '../model.ts';

/** The share of a thing that must change colour for the thing to be seen to. */
const MOST_OF_IT = 0.78;

const isBare = ({ name = '', bone = '' }: Part): boolean =>
  /^(wheel|window|string|steam|smoke|stem|leaf|water)$/.test(name) || /^eye/.test(bone);

function areaOf(part: Part): number {
  const { min, max } = boundsOfParts([part]);
  const [x, y, z] = max.map((end, axis) => end - min[axis]!) as [number, number, number];
  return ((x + z) * y + x * z * 0.3) * (part.opacity ?? 1);
}

/** A thing whose coat takes in its next largest paints: a red train may be mostly black, but not one that turns red. */
export function withBroadCoat(thing: Thing): Thing {
  // A person's colour is that of their clothes.
  if (thing.looks) return thing;
  const areas = new Map<Hex, number>();
  for (const part of thing.parts.filter((each) => !isBare(each))) {
    const [paint] = [part.paint].flat() as [Hex];
    areas.set(paint, (areas.get(paint) ?? 0) + areaOf(part));
  }
  const areaIn = (paints: Iterable<Hex>): number =>
    [...paints].reduce((sum, paint) => sum + (areas.get(paint) ?? 0), 0);
  const coat = new Set(thing.coat ?? [thing.parts[0]!.paint].flat());
  const least = areaIn(areas.keys()) * MOST_OF_IT;
  for (const [paint] of [...areas].sort((a, b) => b[1] - a[1])) if (areaIn(coat) < least) coat.add(paint);
  return { ...thing, coat: [...coat] };
}
