import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { BodyPart } from '../../../screenplay/terms.ts';
import { X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Deed, Event } from '../deed.ts';
import { destinationOf, isEnclosed } from '../destinations.ts';
import {
  fixOn,
  grasp,
  handOver,
  hasHands,
  isPortable,
  letGo,
  ownPoint,
  pickUp,
  putAt,
  reachFor,
  setDown,
} from '../hands.ts';
import { hasFront, sideOf, yawAtEase } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, canFly, settle, travel } from '../travel.ts';
import { assume } from './pose.ts';
import { eat } from './eat.ts';
import { goAlong, headFor } from './go-along.ts';
import { bearTogether } from './together.ts';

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

/** Another of a thing, for a second person to bring out of a pocket. */
const twinOf = (story: Story, item: Body, owner: Body): Body | undefined =>
  story.enlistUnseen({ ...item.actor, id: undefined }, item.length, owner.center);

export const take: Event<'take'> = (story, deed) => {
  const { verb, doer, what, to, where, partner } = deed;
  if (!what)
    return doer
      ? (reachFor(story, doer, add(doer.center, [doer.yaw / 60, -doer.height / 2, 0]), 0.9), 'gesture')
      : 'impossible';
  if (!doer) return goAlong(story, what, { where: 'up' });
  if (partner && !affords(what.thing, 'rooted') && !what.isLiving)
    return bearTogether(
      story,
      [doer, partner],
      what,
      verb.then ? 'carry' : verb.lasts ? 'hold' : 'lift',
      deed,
    );
  // Whatever has come out of a bag was small enough to go in.
  if (!what.isShown && !what.isLiving) what.size *= Math.min(1, (doer.length * 0.7) / what.length);
  if (what.bond === 'in' && what.isLiving && !isPortable(what, doer)) {
    approach(story, doer, what.host!, 0.1);
    reachFor(story, doer, what.center, 1);
    story.wait(0.4);
    return goAlong(story, what, { where: 'out of' });
  }
  if (!isPortable(what, doer)) return layHandOn(story, doer, what);
  const home = doer.freePlace;
  const loser = what.bond === 'held' && what.host !== doer ? what.host : undefined;
  pickUp(story, doer, what, deed.keeps);
  const [another] = deed.rest;
  if (another && !to && hasHands(doer) && what.place.mount?.bone === 'handR')
    pickUp(story, doer, another, what);
  if (loser) story.feel(loser, verb.then === 'flee' ? 'angry' : 'surprised', 2.5);
  if (to && verb.lasts && !verb.then) {
    approach(story, doer, to, 0);
    story.aim(
      doer,
      'hand',
      [
        (doer.center[X] + to.center[X]) / 2,
        to.box.max[Y] * (where === 'above' || where === 'over' ? 0.6 : 0.4),
        to.center[Z] + 0.3,
      ],
      1.8,
    );
    return story.wait(1.6);
  }
  if (to && verb.then !== 'travel') return deliverTo(story, doer, what, deed);
  if (verb.then === 'return' && !doer.host)
    travel(story, doer, { ...home, yaw: yawAtEase(doer, sideOf(home.position, doer.center)) });
  else if (verb.then === 'flee')
    goAlong(story, doer, { where: 'away', anchor: loser, gait: canFly(doer) ? 'fly' : 'run' });
  else if (verb.then === 'travel' && !to && !where && deed.ahead && deed.ahead !== what)
    headFor(story, doer, deed.ahead);
  else if (verb.then === 'travel') goAlong(story, doer, { where, anchor: to });
  else showOff(story, doer, what, 0.5);
};

export const give: Event<'give'> = (story, { verb, doer, what, to, tool, where }) => {
  // "Feeds the ducks" names no food, and "feeds the ducks with bread" names it last.
  const [item, taker] =
    tool && what && !to ? (tool.isLiving ? [what, tool] : [tool, what]) : [what ?? tool, to];
  if (!item) return doer && taker ? layHandOn(story, doer, taker) : 'impossible';
  if (!doer) return taker?.isLiving ? grasp(story, taker, item, 0.8, { arc: 1 }) : 'impossible';
  if (!isPortable(item, doer)) return layHandOn(story, doer, item);
  pickUp(story, doer, item);
  if (!taker) return showOff(story, doer, item, 1.2);
  // What is fed to a machine goes into it.
  if (!taker.isLiving)
    return deliverTo(story, doer, item, {
      to: taker,
      where: where ?? (verb.then === 'eat' ? 'into' : undefined),
    });
  const returned =
    verb.then === 'swap' ? (story.guestsOf(taker, 'held')[0] ?? twinOf(story, item, taker)) : undefined;
  if (returned) story.meanwhile(() => pickUp(story, taker, returned));
  handOver(story, doer, item, taker);
  story.feel(taker, 'happy', 3);
  if (returned) handOver(story, taker, returned, doer);
  else if (verb.then === 'eat') eat(story, taker, item);
  else showOff(story, taker, item, 0.5);
};
