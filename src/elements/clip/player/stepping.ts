import type { ObjectInView } from '../../../projector/cue.ts';

const apart = (a: ObjectInView, b: ObjectInView): number =>
  Math.hypot(a.rect.x - b.rect.x, a.rect.y - b.rect.y);

/** The same object a moment later. Several may share a name, as three cars do, so it is the nearest of those. */
export const findAgain = (object: ObjectInView, objects: ObjectInView[]): ObjectInView | undefined =>
  objects.filter(({ name }) => name === object.name).sort((a, b) => apart(a, object) - apart(b, object))[0];

/** The object `steps` on from `current`, round and round, with the cast first. */
export function stepFrom(
  current: ObjectInView | undefined,
  objects: ObjectInView[],
  steps: 1 | -1,
): ObjectInView | undefined {
  const ordered = [...objects].sort((a, b) => Number(!a.thing) - Number(!b.thing));
  const found = current && findAgain(current, ordered);
  if (!found) return ordered.at(steps > 0 ? 0 : -1);
  return ordered.at((ordered.indexOf(found) + steps) % ordered.length);
}
