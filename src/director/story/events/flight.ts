import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Place } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp, X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Deed } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { freeHold, grasp, isPortable, ownPoint } from '../hands.ts';
import { distanceOnFloor } from '../paths.ts';
import { beside, contactOn, freeSpot, roomySide, sideOf, solidsFor, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { canFly, face, settle, touchDown } from '../travel.ts';
import { suffer } from './blows.ts';

export type Aim = Pick<Deed, 'to' | 'where' | 'catcher' | 'staysUp' | 'ahead'>;

/** Where a thing hangs between being sent up and coming down. */
const HIGH = 2.8;
/** What flies lower than this is shot, and does not tumble. */
export const FLAT_SHOT = 0.5;

export const inTheAir = (item: Body, position: Vec3): Place => ({
  position,
  yaw: item.figure.yaw,
  scale: item.size,
  aloft: true,
});

/** The side that a thing is sent toward. */
export function sideFor(sender: Body, { to, where, catcher }: Aim): Side {
  const goal = to ?? catcher;
  if (goal && goal !== sender) return sideOf(goal.center, sender.center);
  return where === 'left' ? -1 : where === 'right' ? 1 : roomySide(sender);
}

function bounce(story: Story, item: Body, side: Side): void {
  touchDown(story, item);
  if (!item.isShown || item.place.aloft) return;
  for (const height of affords(item.thing, 'bounces') ? [0.8, 0.3] : [0.2]) {
    const onward = item.host
      ? item.place
      : freeSpot(story, item, {
          ...item.place,
          position: add(item.place.position, [side * height * 0.8, 0, 0]),
        });
    story.adjust(item, 0.2 + height * 0.3, onward, { arc: height, ease: 'steady' });
  }
}

/** An aimless thing comes down before the first large thing in its way, if that leaves it room to fly. */
function shortOfObstacles(story: Story, item: Body, place: Place, side: Side): Place {
  const from = item.center[X];
  const distances = solidsFor(story, item)
    .filter((solid) => !solid.isLiving && solid.length > 2)
    .map(({ box }) => ((side > 0 ? box.min : box.max)[X] - from) * side - 1.6);
  const [nearest] = distances.filter((distance) => distance > -1).sort((a, b) => a - b);
  const [x, y, z] = place.position;
  return nearest !== undefined && nearest < (x - from) * side
    ? { ...place, position: [from + side * Math.max(nearest, 1), y, z] }
    : place;
}

/** A thing's flight from where it has been let go, and how that ends: caught, fallen, in something, or striking it. */
export function flight(story: Story, item: Body, sender: Body, aim: Aim, height: number): void {
  const { to, where } = aim;
  const side = sideFor(sender, aim);
  const catcher = aim.catcher ?? (to?.isLiving && where === undefined ? to : undefined);
  const secondsTo = (point: Vec3): number =>
    clamp(0.45 + distanceOnFloor(item.center, point) * 0.07 + height * 0.1, 0.5, 1.4);
  const flying = {
    ease: 'steady' as const,
    arc: height,
    turns: [0, 0, canFly(item) || item.isLiving || height < FLAT_SHOT ? 0 : -side] as Vec3,
  };
  story.sound('whoosh');
  story.lastHandled = item;
  // What is thrown at a wall is caught as it comes back.
  const isRebound = catcher === sender && to !== undefined && to !== sender && !to.isLiving;
  if (isRebound) {
    story.coverage.favour(story.now, undefined, [sender, to]);
    story.move(item, secondsTo(to.center), inTheAir(item, contactOn(to, item)), flying);
    story.puff('stars', item.center, 0.8);
    story.sound('boing');
  }
  if (catcher && isPortable(item, catcher)) {
    story.meanwhile(() => freeHold(story, catcher));
    story.meanwhile(() =>
      face(story, catcher, catcher === sender ? add(item.center, [side, 0, 0]) : item.center),
    );
    if (catcher !== sender) story.coverage.favour(story.now + 0.3, catcher, [sender]);
    for (const limb of ['hand', 'other hand'] as const)
      story.aim(
        catcher,
        limb,
        ownPoint(catcher, limb === 'hand' ? 0.2 : -0.2, 0.6, 0.35),
        secondsTo(catcher.center),
        true,
      );
    grasp(story, catcher, item, secondsTo(catcher.center), {
      ...flying,
      arc: catcher === sender && !isRebound ? 3 : height,
    });
    story.gesture(catcher, 'thump', 0.3);
    story.feel(catcher, 'happy', 2);
    return story.sound('thud');
  }
  story.coverage.favour(story.now + 0.15, item, [sender, to], {}, sender);
  if (
    to?.isShown &&
    isOneOf(where, [undefined, 'to']) &&
    !affords(to.thing, 'liquid') &&
    !to.thing.sockets?.inside
  ) {
    const contact = add(contactOn(to, item), [-side * item.length * 0.4, to.height * 0.15, 0]);
    story.move(item, secondsTo(contact), inTheAir(item, contact), { ...flying, arc: height * 0.6 });
    story.puff('stars', contact, 1.1);
    story.sound('hit');
    story.meanwhile(() => suffer(story, to, 'flinch', side));
    story.move(item, 0.45, freeSpot(story, item, beside(story, item, to, -side as Side, 0.7, false)), {
      arc: 0.5,
      ease: 'steady',
    });
    return bounce(story, item, -side as Side);
  }
  const isUpward = !to && where === 'up';
  if (aim.staysUp && !to) {
    const top = inTheAir(item, [
      item.center[X] + side * (isUpward ? 0.6 : 2),
      Math.max(item.center[Y] + 0.8, HIGH),
      item.center[Z],
    ]);
    story.aim(sender, 'head', top.position, 2);
    return story.move(item, 0.8, top, { ...flying, arc: 1 });
  }
  const path = isUpward ? 'down' : to && isOneOf(where, [undefined, 'to']) ? 'into' : where;
  const { place, ends, via } = destinationOf(story, item, path, to, false, side);
  const manner = {
    ...flying,
    arc: isUpward ? 3 : Math.max(height, via?.[0]?.[Y] ?? 0, ends && place.position[Y] > 0.5 ? 1.5 : 0),
  };
  const landing = {
    ...(to || ends ? place : shortOfObstacles(story, item, place, side)),
    yaw: item.figure.yaw,
  };
  const seconds = secondsTo(place.position) + (isUpward ? 0.6 : 0);
  story.aim(sender, 'head', add(place.position, [0, 1, 0]), seconds + 0.4);
  if (isUpward) story.coverage.holdBack();
  if (ends) story.attach(item, ...ends, seconds, landing, manner);
  else story.move(item, seconds, landing, manner);
  settle(story, item);
  if (ends) story.gesture(ends[1], 'thump', 0.4);
  bounce(story, item, side);
}
