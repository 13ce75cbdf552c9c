import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { BodyPart } from '../../../screenplay/terms.ts';
import { X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Deed } from '../deed.ts';
import { destinationOf, isEnclosed } from '../destinations.ts';
import { fixOn, handOver, letGo, ownPoint, putAt, reachFor, setDown } from '../hands.ts';
import { hasFront, yawAtEase } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, settle } from '../travel.ts';
import { assume } from './postures.ts';

/** Turns to us and holds a thing out to be seen. */
export function showOff(story: Story, doer: Body, item: Body, seconds = 0.7): void {
  if (hasFront(doer) && !doer.host)
    story.meanwhile(() => story.adjust(doer, 0.3, { yaw: yawAtEase(doer, doer.yaw < 0 ? -1 : 1) }));
  if (item.place.mount?.bone === 'handR')
    story.aim(doer, 'hand', ownPoint(doer, 0.36, 0.62, 0.2), seconds, true);
  story.wait(seconds);
}

/** What a doer does with something that it cannot lift: it goes to it, and lays a hand on it. */
export function layHandOn(story: Story, doer: Body, target: Body): 'gesture' {
  approach(story, doer, target, 0.05);
  reachFor(story, doer, target.center, 1);
  story.pose(target, 'rattle', 0.3);
  story.wait(0.7);
  return 'gesture';
}

/** Has somebody lie down, and spreads a blanket on them. */
function tuckIn(story: Story, doer: Body, blanket: Body, sleeper: Body): void {
  assume(story, sleeper, 'sleep');
  const [x, , z] = sleeper.center;
  const position = [x, sleeper.box.min[Y] + sleeper.height * 0.2, z + 0.25] as const;
  blanket.size *= (sleeper.length * 0.75) / blanket.length;
  putAt(story, doer, blanket, { position, yaw: 90, scale: blanket.size, aloft: true }, 'on', sleeper);
}

/** Takes a held thing where a beat says: on or in a host, to somebody, or down by an anchor. */
export function deliverTo(
  story: Story,
  doer: Body,
  item: Body,
  { to, where, part }: Pick<Deed, 'to' | 'where'> & { part?: BodyPart },
): void {
  if (!to?.isShown || to.restsOn(item)) return setDown(story, item);
  if (to !== doer && to.isLiving && affords(item.thing, 'covers')) return tuckIn(story, doer, item, to);
  if (to === doer || (to.isLiving && isOneOf(where, ['onto', 'round', 'over', 'above']))) {
    if (to !== doer) approach(story, doer, to, 0.1);
    reachFor(story, doer, add(to.center, [0, to.height * 0.25, 0]));
    if (item.thing.wornOn ?? part) return fixOn(story, to, item, 0.45, part);
  } else if (to.isLiving && isOneOf(where, [undefined, 'to'])) {
    return handOver(story, doer, item, to);
  }
  const path = isOneOf(where, [undefined, 'to', 'over'])
    ? to.thing.sockets?.inside && !to.thing.sockets.top
      ? 'into'
      : 'onto'
    : where;
  const isTooBig = path === 'onto' && where !== 'onto' && isEnclosed(to) && !to.thing.sockets?.top;
  const { place, ends } = destinationOf(story, item, isTooBig ? 'beside' : path, to, false);
  if (ends)
    return putAt(story, doer, item, { ...place, yaw: place.aloft ? place.yaw : item.figure.yaw }, ...ends);
  approach(story, doer, to, path === 'under' ? 0.2 : item.length + 0.5);
  reachFor(story, doer, place.position, 1.2);
  letGo(story, item);
  // It is seen at the edge before it is lost to sight.
  if (path === 'under')
    story.move(item, 0.5, {
      ...place,
      position: [(place.position[X] + doer.center[X]) / 2, 0, to.box.max[Z] + 0.2],
    });
  if (path === 'under') story.wait(0.4);
  story.move(item, 0.45, { ...place, yaw: item.figure.yaw }, { arc: path === 'under' ? 0 : 0.5 });
  story.sound('thud');
  settle(story, item);
}
