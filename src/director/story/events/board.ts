import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { ridden } from '../../block/mounting.ts';
import { span, X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { placeBy } from '../hands.ts';
import { freeSpot, inDepth, isVehicle } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach, isMount, leap, rouse, travel } from '../travel.ts';

/** The share of an animal that is inside the car that it drives, or under the saddle once its legs are folded. */
const sunkShare = ({ thing }: Body, isInside: boolean): number =>
  isInside ? 0.4 : thing.plan === 'quadruped' ? 0.16 : 0;

/** Gets on a mount or a seat. */
export function board(story: Story, rider: Body, mount: Body): void {
  if (rider.host === mount && rider.bond === 'riding') return;
  if (rider.host) rouse(story, rider, mount.center, true);
  const hasDoor = isVehicle(mount) && hasPose(mount, 'open');
  if (hasDoor) {
    rouse(story, rider);
    travel(story, rider, freeSpot(story, rider, inDepth(story, rider, mount, 1)));
    setState(story, mount, 'open');
  } else approach(story, rider, mount);
  const { seat: saddle, pillion } = mount.thing.sockets ?? {};
  const aboard = story.guestsOf(mount, 'riding');
  const ridesPillion = pillion !== undefined && aboard.length === 1;
  const usual = { ...ridden(mount.actor, rider.actor), ...(ridesPillion && { socket: pillion }) };
  // A dog at the wheel is in the driver's seat, and not on the roof.
  const fixing =
    saddle && isVehicle(mount) && rider.thing.plan !== 'biped'
      ? {
          ...usual,
          socket: saddle,
          action: 'ride' as const,
          anchor: add(usual.anchor, [0, span(boundsOf(rider.thing), Y) * sunkShare(rider, hasDoor), 0]),
        }
      : usual;
  const fitted = {
    ...fixing,
    scale: (natural: number) => Math.max(fixing.scale(natural), natural * (isMount(mount) ? 0.72 : 0.95)),
  };
  const seat = placeBy(fitted, mount, rider);
  const others = ridesPillion ? [] : aboard;
  // They sit abreast on a bench, and in file on a horse.
  const own = boundsOf(mount.thing);
  const room = (span(boundsOf(rider.thing), X) * seat.scale) / 2;
  const step: Vec3 = span(own, X) > span(own, Z) ? [room, 0, 0] : [0, 0, room * 0.7];
  for (const other of others)
    story.meanwhile(() => story.adjust(other, 0.4, { position: add(other.place.position, step) }));
  const place = { ...seat, position: add(seat.position, step, -others.length) };
  if (isMount(mount) && !hasDoor) leap(story, rider, place, 0.6, ['riding', mount]);
  else story.attach(rider, 'riding', mount, 0.6, place, { arc: 0.35 });
  rider.keep('stance', story.now - 0.4, { kind: 'play', motion: fixing.action ?? 'idle' });
  if (hasDoor) setState(story, mount, 'shut');
}
