import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { VerbOf } from '../../../library/verbs/verb.ts';
import { span, X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Deed, Event } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { grasp, hasHands, holds, isPortable, letGo, ownPoint, pickUp, setDown } from '../hands.ts';
import { contactOn, freeSpot, hovers, roomySide, sideOf, standingAt, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, face, leap, touchDown, travel } from '../travel.ts';
import { suffer } from './blows.ts';
import { colorOf, topple } from './damage.ts';
import { FLAT_SHOT, flight, inTheAir, sideFor, type Aim } from './flight.ts';
import { crossesTerrain, goAlong, headFor } from './go-along.ts';
import { layHandOn, showOff } from './handle.ts';
import { plummet } from './plummet.ts';
import { deliver } from './deliver.ts';
import { stickOutTongue } from './tongue.ts';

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
  if (item.isLiving && to && destination.ends && affords(to.thing, 'liquid')) {
    goAlong(story, item, { where: 'into', anchor: to });
    story.puff('water', item.center, item.length * 0.5, { color: colorOf(to) }, 1.4);
    return story.adjust(item, 1.8, {}, { turns: [0, 0, 2] });
  }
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

/** Keeps them all in the air at once, high one way and low the other, and ends with the first in hand. */
function juggle(story: Story, doer: Body, items: Body[]): void {
  const [x, , z] = doer.center;
  const y = doer.box.min[Y] + doer.height * (hasHands(doer) ? 0.45 : 0.9);
  story.play(doer, 'cheer', 3, { upper: true });
  story.together(items, (item, turn) => {
    letGo(story, item);
    const toss = (side: number, seconds: number, arc: number): void =>
      story.move(item, seconds, inTheAir(item, [x + side * 0.9, y, z + 0.9]), { arc, ease: 'steady' });
    toss(-1, 0.3 + turn * 0.37, 0.2);
    for (let round = 0; round < 2; round++) {
      toss(1, 0.8, doer.height * 0.65);
      toss(-1, 0.3, 0.1);
    }
    if (turn === 0) grasp(story, doer, item);
    else plummet(story, item);
  });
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
      return juggle(story, doer, [what, ...rest].slice(0, 3));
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
      const others = rest.filter((each) => holds(doer, each));
      if (to) approach(story, doer, to, to.isLiving ? 0.25 : 0.1);
      story.aim(doer, 'hand', ownPoint(doer, 0.2, 0.6, 0.45), 0.7, true);
      story.wait(0.45);
      if (doer.isLiving) release(story, doer, what, hasHands(doer) ? 0.5 : 0.35);
      const escapes =
        affords(what.thing, 'buoyant') || hovers(story, what) || (what.isLiving && verb.by === 'release');
      if (escapes) return goAlong(story, what, { where: what.isLiving ? 'away' : 'up' });
      story.aim(doer, 'head', [what.center[X], 0, what.center[Z]], 1);
      story.together([what, ...others], (each) =>
        plummet(story, each, where, to?.isLiving || where === 'beside' ? undefined : to),
      );
      // An ice cream does not land on its tip.
      const isTopHeavy =
        !what.host && !what.isLiving && !what.place.aloft && what.height > span(what.box, X) * 1.4;
      return isTopHeavy ? topple(story, what, sideOf(what.center, doer.center)) : undefined;
    }
    default:
      return hurl(story, doer, what, deed, verb.by === 'shoot' && !to?.thing.sockets?.inside ? 0.4 : 1.9);
  }
};

/** Shoots out a tongue, and reels an insect in on it. */
function snapUp(story: Story, doer: Body, prey: Body): void {
  face(story, doer, prey.center);
  story.coverage.favour(story.now, undefined, [doer, prey]);
  story.aim(doer, 'head', prey.center, 1.4);
  story.wait(0.5);
  stickOutTongue(story, doer, prey.center);
  story.wait(0.45);
  grasp(story, doer, prey, 0.4, { ease: 'in' });
  story.pose(doer, 'chew', 0.9);
  story.sound('gulp');
  story.wait(0.5);
}

export const catchIt: Event<'catch'> = (story, { doer, what }) => {
  if (!doer || !what) return 'impossible';
  if (!isPortable(what, doer)) return layHandOn(story, doer, what);
  if (!holds(doer, what) && affords(doer.thing, 'long-tongued') && what.isLiving)
    return snapUp(story, doer, what);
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
