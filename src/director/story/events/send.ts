import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { VerbOf } from '../../../library/verbs/verb.ts';
import type { Place } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp, X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Deed, Event } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { freeHold, grasp, hasHands, holds, isPortable, letGo, ownPoint, pickUp, setDown } from '../hands.ts';
import { distanceOnFloor } from '../paths.ts';
import { beside, freeSpot, hovers, roomySide, sideOf, solidsFor, standingAt, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, canFly, face, leap, settle, touchDown, travel } from '../travel.ts';
import { suffer } from './damage.ts';
import { crossesTerrain, goAlong, headFor } from './go-along.ts';
import { layHandOn, showOff } from './handle.ts';
import { plummet } from './plummet.ts';
import { contactOn, deliver } from './strike.ts';

type Aim = Pick<Deed, 'to' | 'where' | 'catcher' | 'staysUp' | 'ahead'>;

/** Where a thing hangs between being sent up and coming down. */
const HIGH = 2.8;
/** What flies lower than this is shot, and does not tumble. */
const FLAT_SHOT = 0.5;

const inTheAir = (item: Body, position: Vec3): Place => ({
  position,
  yaw: item.figure.yaw,
  scale: item.size,
  aloft: true,
});

/** The side that a thing is sent toward. */
function sideFor(sender: Body, { to, where, catcher }: Aim): Side {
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
      arc: catcher === sender ? 3 : height,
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

/** Lets a held thing go from a point in front of its holder. */
function release(story: Story, doer: Body, item: Body, up: number): void {
  const point = doer.pointOf(ownPoint(doer, 0.15, up, hasHands(doer) ? 0.35 : 0.6));
  letGo(story, item);
  story.move(item, 0.1, inTheAir(item, point), { ease: 'steady' });
}

function hurl(story: Story, doer: Body, item: Body, aim: Aim, height: number): void {
  const weapon = height < FLAT_SHOT ? story.guestsOf(doer, 'held').find((held) => held !== item) : undefined;
  pickUp(story, doer, item, weapon);
  face(story, doer, add(doer.center, [sideFor(doer, aim), 0, 0]));
  letGo(story, item);
  if (weapon) story.aim(doer, 'hand', ownPoint(doer, 0.1, 0.6, 0.5), 1.2, true);
  else if (hasHands(doer))
    story.play(doer, 'throw', 1, { once: true, blend: 0.12, upper: doer.keeps('stance') !== undefined });
  else story.gesture(doer, 'lunge', 1);
  story.wait(0.42);
  release(story, doer, item, 0.7);
  flight(story, item, doer, aim, height);
}

function kick(story: Story, doer: Body, item: Body, aim: Aim): void {
  if (item.bond === 'held') setDown(story, item);
  const side =
    (aim.to ?? aim.catcher)
      ? sideFor(item, aim)
      : aim.where
        ? sideFor(doer, aim)
        : sideOf(item.center, doer.center);
  approach(story, doer, item, 0.05, { side: -side as Side });
  deliver(story, doer, item, doer.isLiving && doer.thing.plan !== 'fish' ? 'foot' : 'body');
  story.sound('thud');
  story.puff('stars', item.center, 0.7);
  flight(
    story,
    item,
    doer,
    { ...aim, where: aim.where ?? (aim.to || aim.catcher ? undefined : side < 0 ? 'left' : 'right') },
    1.2,
  );
}

function roll(story: Story, item: Body, { to, where, ahead }: Aim, side: Side): void {
  if (crossesTerrain(story, item, { where, anchor: to, gait: 'roll' })) return;
  if (item.host && !to) return plummet(story, item);
  if (ahead && !to && isOneOf(where, [undefined, 'across'])) return headFor(story, item, ahead, 'roll');
  letGo(story, item);
  if (item.host || item.place.aloft)
    story.move(
      item,
      0.35,
      freeSpot(
        story,
        item,
        standingAt(story, item, add(item.center, [side * 0.6, 0, 0]), item.figure.yaw, false),
      ),
      { ease: 'in' },
    );
  const destination = destinationOf(story, item, where, to, false, side);
  story.sound('scrape');
  if (destination.ends && destination.place.position[Y] > 0.4)
    return leap(story, item, destination.place, 0.9, destination.ends);
  travel(
    story,
    item,
    { ...destination.place, yaw: item.place.yaw },
    { ...destination, gait: 'roll', ...(item.isLiving && { seconds: 2, ease: 'steady' }) },
  );
}

function dribble(story: Story, doer: Body, item: Body): void {
  pickUp(story, doer, item);
  const [x, , z] = doer.pointOf(ownPoint(doer, 0.25, 0, 0.45));
  for (let count = 0; count < 3; count++) {
    letGo(story, item);
    story.move(item, 0.22, standingAt(story, item, [x, 0, z], 0, false), { ease: 'in' });
    touchDown(story, item);
    grasp(story, doer, item, 0.28, { ease: 'out' });
  }
}

/** A thing that is sent, and has nobody to send it. */
function goesByItself(story: Story, item: Body, deed: Deed<VerbOf<'send'>>): void {
  const { verb, to, where } = deed;
  if (verb.by === 'roll') return roll(story, item, deed, roomySide(item));
  if (verb.by === 'drop') return plummet(story, item, where, to);
  if (verb.by === 'release' && !item.isLiving && !affords(item.thing, 'buoyant'))
    return story.gesture(item, 'thump', 0.6);
  if (verb.by === 'release')
    return goAlong(story, item, {
      where: affords(item.thing, 'buoyant') ? 'up' : (where ?? 'away'),
      anchor: to,
    });
  if (verb.by === 'bounce' && (where ?? to)) return goAlong(story, item, { where, anchor: to, gait: 'jump' });
  if (verb.by !== 'bounce')
    return flight(story, item, item, { ...deed, where: where ?? (to ? undefined : 'up') }, 1.8);
  for (const height of [2.2, 1.5, 0.8]) {
    story.adjust(item, 0.35 + height * 0.18, {}, { arc: height, ease: 'steady' });
    touchDown(story, item);
  }
}

export const send: Event<'send'> = (story, deed) => {
  const { verb, doer, what, rest, to, where } = deed;
  if (doer && !what && !verb.reflexive) {
    story.play(doer, verb.by === 'kick' ? 'kick' : 'throw', 1.3, { once: true });
    return story.wait(1.3);
  }
  if (!doer || !what) return (what ?? doer) ? goesByItself(story, (what ?? doer)!, deed) : 'impossible';
  if (verb.by === 'kick' && (what.isLiving || !isPortable(what, doer))) {
    deliver(story, doer, what, 'foot');
    story.puff('stars', contactOn(what, doer), 1);
    story.sound('hit');
    return suffer(story, what, 'flinch', sideOf(what.center, doer.center));
  }
  if (!isPortable(what, doer)) return layHandOn(story, doer, what);
  switch (verb.by) {
    case 'kick':
      return kick(story, doer, what, deed);
    case 'bounce':
      return dribble(story, doer, what);
    case 'juggle':
      return [what, ...rest, what]
        .slice(0, 3)
        .forEach((item) => hurl(story, doer, item, { catcher: doer }, 3));
    case 'roll': {
      const side = sideFor(doer, deed);
      if (!holds(doer, what)) approach(story, doer, what, 0.05, { side: -side as Side });
      story.pose(doer, 'stoop', 0.5);
      story.gesture(doer, 'lunge', 0.8);
      story.wait(0.4);
      story.coverage.favour(story.now, what, [doer, to], {}, doer);
      return roll(story, what, { to, where }, side);
    }
    case 'drop':
    case 'release': {
      pickUp(story, doer, what);
      if (to) approach(story, doer, to, to.isLiving ? 0.25 : 0.1);
      story.aim(doer, 'hand', ownPoint(doer, 0.2, 0.6, 0.45), 0.7, true);
      story.wait(0.45);
      release(story, doer, what, hasHands(doer) ? 0.5 : 0.35);
      const escapes =
        affords(what.thing, 'buoyant') || hovers(story, what) || (what.isLiving && verb.by === 'release');
      if (escapes) return goAlong(story, what, { where: what.isLiving ? 'away' : 'up' });
      story.aim(doer, 'head', [what.center[X], 0, what.center[Z]], 1);
      return plummet(story, what, where, to?.isLiving || where === 'beside' ? undefined : to);
    }
    default:
      return hurl(story, doer, what, deed, verb.by === 'shoot' && !to?.thing.sockets?.inside ? 0.4 : 1.9);
  }
};

export const catchIt: Event<'catch'> = (story, { doer, what }) => {
  if (!doer || !what) return 'impossible';
  if (!isPortable(what, doer)) return layHandOn(story, doer, what);
  if (!holds(doer, what) && what.freePlace.position[Y] > doer.height * 0.9) {
    // It comes down to meet the catcher, who jumps for it.
    story.aim(doer, 'head', what.center, 0.7);
    story.aim(doer, 'hand', what.center, 0.9);
    story.meanwhile(() => {
      story.wait(0.3);
      if (!doer.place.mount) leap(story, doer, doer.place, 0.7, doer.host && [doer.bond!, doer.host]);
    });
    grasp(story, doer, what, 0.85, { ease: 'in' });
    story.sound('pluck');
  } else if (!holds(doer, what)) {
    story.feel(what, 'scared', 3);
    approach(story, doer, what, 0.05, { gait: 'run' });
    pickUp(story, doer, what);
  }
  story.feel(doer, 'happy', 2);
  showOff(story, doer, what);
};
