// What it takes for a thing to be in a vessel, and to be seen there.
import { affords } from '../../library/affordances.ts';
import { boundsOf } from '../../library/measure.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import { span, Y } from '../block/group.ts';
import { isA } from '../cast/scene.ts';
import type { Body } from './body.ts';

/** The share of its height that a thing shows above the rim of a vessel that would hide it. */
const SHOWING = 0.5;
const VESSEL_METRES = 1.1;

/** Whether it is filled from above, as a cup or a box is. */
export const isVessel = ({ actor, thing }: Body): boolean =>
  isA(actor, 'object', 'food') &&
  thing.sockets?.inside !== undefined &&
  thing.metres < VESSEL_METRES &&
  !affords(thing, 'rooted');

export const isClear = ({ thing }: Body): boolean =>
  affords(thing, 'see-through') || thing.parts.some(({ opacity = 1, bone }) => opacity < 0.6 && !bone);

/** The height of a vessel's opening. A handle, a flap or steam may rise above it. */
export function rimOf(host: Body): number {
  const { top, spout, inside } = host.thing.sockets!;
  const highest = Math.min(boundsOf(host.thing).max[Y], inside!.at[Y] + (inside!.width ?? Infinity));
  const hinge = host.thing.motions?.open && host.thing.bones?.lid?.pivot;
  return host.pointOf([0, (hinge ?? (top ?? spout)?.at)?.[Y] ?? highest, 0])[Y];
}

/** Where the foot of a thing is when it lies in a host: in a drawer that is out, or high enough to be seen. */
export function bedIn(host: Body, guest: Body): Vec3 {
  const { thing } = host;
  const { at, bone } = thing.sockets!.inside!;
  const slide = thing.motions?.open?.tracks.find((track) => track.bone === bone && track.channel === 'z');
  const [x, y, z] = host.pointOf([at[0], at[Y], at[2] + (slide?.keys[0] ?? 0) * span(boundsOf(thing), Y)]);
  if (slide) return [x, y + guest.height * 0.3, z];
  return [
    x,
    isVessel(host) && !isClear(host) ? Math.max(y, rimOf(host) - guest.height * (1 - SHOWING)) : y,
    z,
  ];
}
