import { boundsOf, boundsOfParts } from '../../library/measure.ts';
import type { Part, Thing } from '../../library/model.ts';
import type { Fixing } from './carry.ts';
import { middle, span, vectorOf, X, Y, Z } from './group.ts';

function areaOf(part: Part): number {
  const box = boundsOfParts([part]);
  return span(box, Y) * Math.max(span(box, X), span(box, Z));
}

/** The part that shows the most of itself from the front or the side. */
export const mainPartOf = ({ parts }: Thing): Part =>
  parts.map((part) => ({ part, area: areaOf(part) })).sort((a, b) => b.area - a.area)[0]!.part;

/** Lays a picture or lettering on the largest part of a thing: on its front, or on the flank of a long one. */
export function printedOn(surface: Thing, print: Thing): Fixing {
  const panel = mainPartOf(surface);
  const [bone, box] = [panel.bone, boundsOfParts([panel])];
  const isFlank = span(box, Z) > span(box, X) * 1.5;
  // The parts that lie on the panel, such as a screen in its frame, must not hide the print.
  const proud = span(box, Y) * 0.05;
  const at = vectorOf((axis) => {
    if (isFlank) return axis === X ? box.min[X] - proud : middle(box, axis);
    return axis === Z ? box.max[Z] + proud : middle(box, axis);
  });
  const own = boundsOf(print);
  const scale = 0.7 * Math.min(span(box, isFlank ? Z : X) / span(own, X), span(box, Y) / span(own, Y));
  return { socket: { at, bone }, anchor: [0, 0, 0], scale: () => scale, yaw: isFlank ? -90 : 0 };
}
