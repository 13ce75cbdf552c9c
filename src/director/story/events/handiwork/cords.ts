// Work with a rope, a hose or a cable, which is seen to run from one thing to another.
import { affords } from '../../../../library/affordances.ts';
import { add } from '../../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../../screenplay/space.ts';
import { X, Y, Z } from '../../../block/group.ts';
import type { Body } from '../../body.ts';
import { destinationOf } from '../../destinations.ts';
import { hasHands, holds, mouthOf, ownPoint, pickUp, reachFor, setAside, setDown } from '../../hands.ts';
import { along, beside, contactOn, freeSpot, sideOf, standingAt, yawAtEase, yawToward } from '../../spots.ts';
import type { Story } from '../../story.ts';
import { approach, face, travel } from '../../travel.ts';
import { colorOf } from '../damage.ts';
import { dropLine, runLine, stretch } from './lines.ts';
import { HOLD, workshop, type Handiwork, type Job } from './trimmings.ts';

/** In stage units. */
const PAID_OUT = 3.6;
const CAST = 2.2;
const FISHING_LINE = ['#ffffff', 0.45] as const;
const HAUL_SECONDS = 1.8;

const handOf = (doer: Body): Vec3 =>
  hasHands(doer) ? doer.pointOf(ownPoint(doer, 0.15, 0.42, 0.35)) : mouthOf(doer);

const holdOut = (story: Story, doer: Body, seconds: number): void =>
  story.aim(doer, 'hand', ownPoint(doer, 0.15, 0.42, 0.35), seconds, true);

const footOfCoil = ({ center, box }: Body): Vec3 => [center[X], box.min[Y] + 0.15, center[Z]];

/** Leaves the coil where it is, and walks off with its end. */
function payOut(story: Story, { doer, what, kit }: Job, walk: () => void): void {
  if (holds(doer!, what)) setAside(story, what);
  else if (!what.line) approach(story, doer!, what, 0.1);
  if (!what.line) reachFor(story, doer!, what.center);
  what.line ??= runLine(story, kit['hanging line'], footOfCoil(what), handOf(doer!), 0.2, colorOf(what));
  story.coverage.favour(story.now, undefined, [doer, what]);
  const { now } = story;
  walk();
  story.meanwhile(() => {
    const seconds = story.now - now;
    story.now = now;
    holdOut(story, doer!, seconds + HOLD);
    stretch(story, what.line, footOfCoil(what), handOf(doer!), seconds, true);
  });
}

const unreel: Handiwork = (story, job) => {
  const { doer, what, ahead } = job;
  if (!doer) return 'impossible';
  payOut(story, job, () => {
    const side =
      ahead && ahead !== what ? sideOf(ahead.center, doer.center) : sideOf(doer.center, what.center);
    const place = standingAt(story, doer, along(story, doer, side, PAID_OUT), yawAtEase(doer, side));
    travel(story, doer, freeSpot(story, doer, place), { seconds: 1.6, ignores: what });
  });
  story.wait(HOLD);
};

const connect: Handiwork = (story, job) => {
  const { doer, what, to } = job;
  if (!doer || !to) return 'impossible';
  payOut(story, job, () => approach(story, doer, to, 0.2));
  const socket = add(contactOn(to, doer), [0, 0, 0.2]);
  stretch(story, what.line, footOfCoil(what), socket, 0.4);
  reachFor(story, doer, socket, 0.9);
  story.wait(0.2);
  story.sound('click');
  story.puff('sparkles', socket, 0.6);
  what.tiedTo = to;
  story.coverage.favour(story.now, undefined, [doer, what, to]);
  story.wait(HOLD * 1.5);
};

/** Throws a line from what is in hand, which catches on `to`. */
const snare: Handiwork = (story, { doer, what, to, kit }) => {
  if (!doer || !to) return 'impossible';
  pickUp(story, doer, what);
  face(story, doer, to.center);
  story.coverage.favour(story.now, undefined, [doer, to]);
  story.play(doer, 'throw', 1, { once: true, blend: 0.12 });
  story.wait(0.5);
  story.sound('whoosh');
  what.line = runLine(story, kit['hanging line'], handOf(doer), to.center, 0.7, colorOf(what));
  what.tiedTo = to;
  story.wait(0.7);
  story.puff('stars', to.center, 0.8);
  story.feel(to, 'surprised', 2);
  story.wait(HOLD);
};

/** Hauls on a line, hand over hand. What it is tied to comes along, if it can, and a free one hangs from above. */
const reelIn: Handiwork = (story, { doer, what, to, where, kit }) => {
  if (!doer) return 'impossible';
  const load = what.tiedTo;
  if (load) face(story, doer, load.center);
  else if (holds(doer, what)) setDown(story, what);
  else approach(story, doer, what, -0.2);
  const far = load?.center ?? add(handOf(doer), [Math.sign(doer.yaw) * 1.5, 6, 0]);
  what.line ??= runLine(story, kit['hanging line'], handOf(doer), far, 0.1, colorOf(what));
  stretch(story, what.line, handOf(doer), far, 0.1);
  story.coverage.favour(story.now, undefined, [doer, load]);
  story.pose(doer, 'haul', HAUL_SECONDS);
  story.meanwhile(() => {
    for (let pull = 0; pull < 6; pull++) {
      for (const [at, limb] of (['hand', 'other hand'] as const).entries())
        story.aim(doer, limb, add(handOf(doer), add(far, handOf(doer), -1), ((pull + at) % 2) * 0.12), 0.3);
      story.wait(0.3);
    }
  });
  if (!load || affords(load.thing, 'rooted')) return story.wait(HAUL_SECONDS + HOLD);
  const { place, ends } =
    to && to !== load
      ? destinationOf(story, load, where, to, false)
      : { place: beside(story, load, doer, sideOf(load.center, doer.center), 0.6, false), ends: undefined };
  story.meanwhile(() =>
    ends ? story.attach(load, ...ends, HAUL_SECONDS, place) : story.move(load, HAUL_SECONDS, place),
  );
  stretch(story, what.line, handOf(doer), load.center, HAUL_SECONDS);
  story.wait(HAUL_SECONDS + HOLD);
};

/** The end of a rod that is held out, and the water under it. */
const tipOf = (doer: Body): Vec3 => doer.pointOf(ownPoint(doer, 0.15, 0.95, 0.9));
const floatOf = (doer: Body): Vec3 => [tipOf(doer)[X] + Math.sign(doer.yaw) * CAST, 0, doer.center[Z] + 0.6];

/** Goes to the water's edge, and casts a line out from a rod. */
const angle: Handiwork = (story, job) => {
  const { doer, what, kit, asUsual } = job;
  if (!doer) return 'impossible';
  if (story.shore && !doer.host)
    travel(story, doer, { ...destinationOf(story, doer, 'to', undefined).place, yaw: yawToward(doer, 1) });
  asUsual({ ...job, seconds: 0.9 });
  story.coverage.favour(story.now, undefined, [doer]);
  story.coverage.see({ min: floatOf(doer), max: floatOf(doer) });
  what.line = runLine(story, kit['hanging line'], tipOf(doer), floatOf(doer), 0.6, ...FISHING_LINE);
  story.wait(0.6);
  story.puff('water', floatOf(doer), 0.9);
  story.sound('splash');
  story.wait(HOLD);
};

/** Hauls a catch out of the water, and leaves it kicking on the line. */
const landFish: Handiwork = (story, { doer, what, tool, kit }) => {
  if (!doer || !tool) return 'impossible';
  tool.line ??= runLine(story, kit['hanging line'], tipOf(doer), floatOf(doer), 0, ...FISHING_LINE);
  const hung = {
    position: add(tipOf(doer), [0, -what.length - 0.3, 0]),
    yaw: 90,
    tilt: [-80, 0] as const,
    scale: what.size,
    aloft: true,
  };
  story.move(what, 0, { ...hung, position: add(floatOf(doer), [0, -what.height, 0]) });
  story.coverage.favour(story.now, undefined, [doer, what]);
  story.pose(doer, 'haul', HAUL_SECONDS);
  story.puff('water', floatOf(doer), 1.2, {}, 0.8);
  story.sound('splash');
  story.wait(0.5);
  story.meanwhile(() => story.move(what, 1.3, hung));
  stretch(story, tool.line, tipOf(doer), what.center, 1.3);
  story.pose(what, 'wag', 2.4);
  story.feel(doer, 'happy', 3);
  story.wait(1.3 + HOLD);
};

/** Hauls a load as usual, with a rope from the one to the other. */
const tow: Handiwork = (story, job) => {
  const { doer, what, kit, asUsual } = job;
  const known = what.cues.length;
  const start = what.center;
  const outcome = asUsual(job);
  const haul = what.cues.slice(known).find((cue) => cue.kind === 'move' && cue.to - cue.from > 0.8);
  if (!doer || !haul || what.host) return outcome;
  const by = add(what.center, start, -1);
  const [from, to] = [doer.bearer.center, what.center].map((point) => add(point, [0, 0, 0.25])) as [
    Vec3,
    Vec3,
  ];
  story.meanwhile(() => {
    story.now = haul.from - 0.3;
    const line = runLine(story, kit['hanging line'], add(from, by, -1), add(to, by, -1), 0.3);
    story.now = haul.from;
    stretch(story, line, from, to, haul.to - haul.from, true);
    story.now = haul.to + HOLD;
    if (!job.isLast) dropLine(story, line);
  });
  return outcome;
};

const WORK = { connect, unreel, snare, reelIn, tow, angle, landFish };

export const eventFor = workshop<'cords'>(
  WORK,
  Object.fromEntries(Object.keys(WORK).map((work) => [work, ['hanging line']])),
);
