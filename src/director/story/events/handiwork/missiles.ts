// What is shot, skimmed or knocked somewhere, and what it does when it gets there.
import { affords } from '../../../../library/affordances.ts';
import { boundsOf } from '../../../../library/measure.ts';
import { add } from '../../../../library/modelling/placement.ts';
import type { Place } from '../../../../screenplay/cues.ts';
import type { Vec3 } from '../../../../screenplay/screenplay.ts';
import { longestSide, middle, span, vectorOf, X, Y, Z } from '../../../block/group.ts';
import { isA } from '../../../cast/scene.ts';
import type { Body } from '../../body.ts';
import { grasp, hasHands, letGo, ownPoint, pickUp, placeBy } from '../../hands.ts';
import { contactOn, roomySide, sideOf, summitOf, type Side } from '../../spots.ts';
import type { Story } from '../../story.ts';
import { face } from '../../travel.ts';
import { suffer } from '../blows.ts';
import { isThin } from '../damage.ts';
import { flight } from '../flight.ts';
import { deliver } from '../deliver.ts';
import { HOLD, workshop, type Handiwork } from './trimmings.ts';

/** A missile in the air with its middle at a point, and its sharp end toward one side. */
function pointing(item: Body, [x, y, z]: Vec3, side: Side): Place {
  const own = boundsOf(item.thing);
  const isLevel = span(own, Z) === longestSide(own);
  const place = { scale: item.size, aloft: true };
  return isLevel
    ? { ...place, position: [x, y - item.height / 2, z], yaw: side * 100, squash: [1.6, 1.6, 1] }
    : { ...place, position: [x, y - item.height / 2, z], yaw: 0, tilt: [0, -side * 80] };
}

/** The point at which a missile from one side is stuck in a target. */
function markOn(target: Body, item: Body, side: Side): Vec3 {
  const { box, center } = target;
  const y =
    box.min[Y] + Math.min(span(box, Y) * (span(box, Y) < 1.6 ? 0.85 : 0.62), isThin(target) ? Infinity : 2.2);
  const trunk = target.boxBelow(y);
  // It goes into the side of a trunk, and into the face of anything else.
  if (!isA(target.actor, 'plant')) return [center[X] - side * item.length * 0.4, y, box.max[Z]];
  const x = (side > 0 ? trunk.min : trunk.max)[X] * 0.6 + center[X] * 0.4;
  return [x - side * item.length * 0.35, y, middle(trunk, Z) + 0.2];
}

/** Lets a missile go, if somebody is to: from a bow that is drawn, or with a throw. */
function loose(story: Story, doer: Body | undefined, item: Body, side: Side): void {
  if (!doer?.isLiving) return;
  const bow = story.guestsOf(doer, 'held').find(({ actor }) => actor.name === 'longbow');
  if (bow && hasHands(doer)) drawBow(story, doer, bow, item, side);
  else {
    pickUp(story, doer, item);
    face(story, doer, add(doer.center, [side, 0, 0]));
    if (hasHands(doer)) story.play(doer, 'throw', 1, { once: true, blend: 0.12 });
    else story.gesture(doer, 'lunge', 1);
    story.wait(0.45);
  }
  letGo(story, item);
  story.sound('whoosh');
}

function drawBow(story: Story, doer: Body, bow: Body, arrow: Body | undefined, side: Side): void {
  const hold = (item: Body, forward: number, seconds: number, hands: object): void => {
    const own = boundsOf(item.thing);
    const socket = { at: ownPoint(doer, side * 0.2, 0.5, forward), bone: 'body' };
    const anchor = item.thing.sockets?.grip?.at ?? vectorOf((axis) => middle(own, axis));
    grasp(story, doer, item, seconds, undefined, {
      place: placeBy({ socket, anchor, scale: (natural) => natural }, doer, item),
      ...hands,
    });
  };
  if (!doer.host) story.adjust(doer, 0.3, { yaw: side * 75 });
  hold(bow, 0.45, 0.3, { otherHand: ownPoint(doer, side * 0.2, 0.5, 0.45) });
  if (arrow && arrow.place.mount?.bone !== 'body')
    hold(arrow, 0.42, 0.3, { hand: ownPoint(doer, side * 0.2, 0.5, 0.2) });
  story.sound('creak');
  // The bow bends as its string comes back.
  const { position, scale } = bow.place;
  const [, , grip] = bow.thing.sockets!.grip!.at;
  story.meanwhile(() =>
    story.adjust(bow, 0.6, { squash: [1, 1, 2], position: add(position, [0, 0, -grip * scale]) }),
  );
  if (arrow) hold(arrow, 0.28, 0.6, { hand: ownPoint(doer, side * 0.2, 0.5, -0.05) });
  story.wait(HOLD);
}

const draw: Handiwork = (story, { doer, what }) => {
  if (!doer) return 'impossible';
  const arrow = story.guestsOf(doer, 'held').find(({ thing }) => affords(thing, 'pointed'));
  pickUp(story, doer, what, arrow);
  drawBow(story, doer, what, arrow, roomySide(doer));
};

/** Sends a sharp thing to stick in `to`. One that a later beat lands gets only part of the way. */
const lodge: Handiwork = (story, { doer, what, to, staysUp }) => {
  const thrower = doer === what ? undefined : doer;
  const from = thrower ?? what;
  const side = to ? sideOf(to.center, from.center) : roomySide(from);
  if (to) what.size *= Math.min(1, Math.max(1.3, to.length * 0.5) / what.length);
  if (!thrower && to && !what.cues.some(({ kind }) => kind === 'move')) {
    const start = pointing(what, add(markOn(to, what, side), [-side * 7, 0.3, 0]), side);
    Object.assign(what.figure, (what.place = start));
  }
  loose(story, thrower, what, side);
  const mark = to ? markOn(to, what, side) : add(from.center, [side * 8, 0.5, 0]);
  const end = staysUp ? add(mark, add(what.center, mark, -1), 0.35) : mark;
  story.coverage.favour(story.now + 0.1, undefined, [thrower, what, to]);
  const place = pointing(what, end, side);
  if (what.place.mount) story.move(what, 0.1, pointing(what, add(what.center, [side * 0.4, 0.2, 0]), side));
  story.move(what, thrower || staysUp ? 1.3 : 0.7, place, { ease: 'steady', arc: 0.25 });
  if (staysUp || !to) return;
  story.attach(what, 'on', to, 0, place);
  story.sound('thud');
  story.puff('stars', add(mark, [side * what.length * 0.4, 0, 0.1]), 0.5);
  story.pose(what, 'shiver', 0.6);
  story.coverage.insert(story.now, [what, to]);
  story.wait(HOLD * 2);
};

/** A stone that touches the water three times. */
const skim: Handiwork = (story, { doer, what }) => {
  loose(story, doer, what, 1);
  const [x, , z] = what.center;
  story.coverage.favour(story.now, undefined, [doer]);
  for (const [distance, arc] of [
    [3.2, 0.3],
    [5.4, 0.8],
    [7, 0.5],
    [8, 0.3],
  ] as const) {
    story.move(
      what,
      0.5,
      { position: [x + distance, -0.05, z], yaw: 0, scale: what.size * 0.7, aloft: true },
      { arc, ease: 'steady' },
    );
    story.puff('water', [x + distance, 0.1, z], 0.8);
    story.sound('splash');
  }
  story.adjust(what, 0.3, { scale: 0 });
};

/** Has a pane break as what is sent through it passes. */
const smash: Handiwork = (story, job) => {
  const { what, to, asUsual } = job;
  const { now } = story;
  const outcome = asUsual({ ...job, where: 'through' });
  const passage = what.cues.find(
    (cue) => cue.kind === 'move' && cue.from >= now && cue.to - cue.from >= 0.5 && cue.turns,
  );
  if (to)
    story.meanwhile(() => {
      story.now = passage ? passage.from + (passage.to - passage.from) * 0.7 : story.now;
      suffer(story, to, 'break', 1);
    });
  return outcome;
};

/** A blow that sends its target somewhere. */
const knock: Handiwork = (story, { verb, doer, what, to, where }) => {
  if (!doer || verb.kind !== 'strike') return 'impossible';
  deliver(story, doer, what, doer.isLiving ? verb.by : 'body');
  story.puff('stars', contactOn(what, doer), 1.3);
  story.sound('hit');
  story.feel(what, 'surprised', 3);
  letGo(story, what);
  flight(story, what, doer, { to, where }, 1.4);
  story.wait(HOLD / 2);
};

/** Lightning comes down on a thing, twice, and leaves it smoking. */
const bolt: Handiwork = (story, { doer, what }) => {
  if (!doer) return 'impossible';
  const position = add(summitOf(what), [0, -what.height * 0.3, what.length * 0.3]);
  const place = {
    position,
    yaw: 0,
    scale: (doer.size * Math.max(3.5, what.height * 0.8)) / doer.height,
    aloft: true,
  };
  story.coverage.favour(story.now, undefined, [what]);
  story.coverage.see(doer.boxAt(place));
  story.wait(0.4);
  story.sound('boom');
  story.puff('sparkles', position, what.length * 0.5, {}, 1.2);
  story.pose(what, 'shiver', 1.6);
  story.feel(what, 'scared', 3);
  for (const seconds of [0.6, 0.9]) {
    story.move(doer, 0, place);
    story.wait(seconds);
    story.move(doer, 0, { ...place, scale: 0 });
    story.wait(0.06);
  }
  story.puff('smoke', position, what.length * 0.3, {}, 0.8);
};

/** A seat that breaks drops its sitter among the pieces. */
const giveWay: Handiwork = (story, { what }) => {
  const sitters = story.guestsOf(what, 'riding', 'on').filter(({ isLiving }) => isLiving);
  story.pose(what, 'rattle', 0.7);
  story.wait(0.7);
  for (const body of sitters)
    story.meanwhile(() => {
      const { position, yaw } = body.freePlace;
      story.feel(body, 'surprised', 3);
      story.move(
        body,
        0.4,
        { position: [position[X], 0, position[Z] + 0.3], yaw, scale: body.size },
        { ease: 'in' },
      );
      body.keep('stance', story.now, { kind: 'play', motion: 'sit' });
      story.puff('stars', summitOf(body), 0.8, {}, 0.6);
    });
  suffer(story, what, 'break', 1);
  story.wait(HOLD);
};

export const eventFor = workshop<'missiles'>({ draw, lodge, skim, smash, knock, bolt, giveWay });
