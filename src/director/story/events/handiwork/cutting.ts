// Work that takes a thing apart, doubles it over, or turns it from how it stood.
import { boundsOf } from '../../../../library/measure.ts';
import { add, RADIANS_PER_DEGREE } from '../../../../library/modelling/placement.ts';
import type { Place } from '../../../../screenplay/cues.ts';
import { longestSide, middle, span, vectorOf, X, Y, Z } from '../../../block/group.ts';
import { isA } from '../../../cast/scene.ts';
import type { Body } from '../../body.ts';
import { hasHands, ownPoint, reachFor } from '../../hands.ts';
import { summitOf } from '../../spots.ts';
import type { Story } from '../../story.ts';
import { approach } from '../../travel.ts';
import { suffer } from '../blows.ts';
import { colorOf, isThin } from '../damage.ts';
import { holdUp } from '../handheld.ts';
import { getTo, HOLD, presume, workAt, workshop, type Handiwork } from './trimmings.ts';

/** Degrees between the two halves' first line and their last. */
const HINGES = { fold: 172, bend: 65 };
/** The share of its height that a root has in the ground. */
const ROOTED = 0.6;

/** A thing with its longest side across the frame, and a share of that side left. */
function lengthwise(body: Body, share: number): Pick<Place, 'yaw' | 'tilt' | 'squash'> {
  const own = boundsOf(body.thing);
  const axis =
    ([Y, Z] as const).find(
      (each) => span(own, each) === longestSide(own) && span(own, each) > span(own, X) * 1.7,
    ) ?? X;
  return {
    yaw: axis === Z ? 90 : 0,
    tilt: axis === Y ? [0, 90] : undefined,
    squash: vectorOf((each) => (each === axis ? share : 1)),
  };
}

/** Another figure of a body, for a piece of it, which rests on the same host. */
function pieceOf(story: Story, body: Body, place: Place): Body | undefined {
  const piece = story.enlistUnseen(body.actor, body.length, place.position);
  if (piece) story.move(piece, 0, place);
  return piece && Object.assign(piece, { host: body.host, bond: body.bond });
}

const halve: Handiwork = (story, { doer, what, tool }) => {
  getTo(story, doer, what, tool);
  workAt(story, doer, what, 'write', 1, tool);
  suffer(story, what, 'split', 1);
  story.wait(HOLD);
};

/** Takes a thing in both hands, and pulls until each has half. */
const pullApart: Handiwork = (story, job) => {
  const { what, asUsual } = job;
  const doer = job.doer === what ? what.host : job.doer;
  if (!doer || !hasHands(doer)) return asUsual(job);
  holdUp(story, doer, what, 'spread out');
  const whole = what.place;
  const twin = story.enlistUnseen(what.actor, what.length, what.center);
  if (!twin) return asUsual(job);
  story.coverage.insert(story.now, [what], doer);
  story.pose(what, 'shiver', 0.7);
  story.wait(0.8);
  story.sound('hit');
  story.puff('crumbs', what.center, 0.8, { color: colorOf(what) });
  story.members.get(what.actor.id ?? '')?.push(twin);
  twin.keepUp(what);
  story.together([what, twin], (half, turn) => {
    const side = turn ? -1 : 1;
    const out = (share: number): Place => ({
      ...whole,
      position: add(whole.position, ownPoint(doer, side * share, 0, 0)),
      squash: [0.5, 1, 1],
    });
    const hand = ownPoint(doer, side * 0.38, 0.42, 0.32);
    story.attach(half, 'held', doer, 0, out(0.06));
    const limb = turn ? 'other hand' : 'hand';
    doer.keep(limb, story.now, { kind: 'aim', limb, point: hand, own: true });
    story.attach(half, 'held', doer, 0.4, { ...out(0.28), tilt: [0, side * 18] });
  });
  story.wait(HOLD * 1.5);
};

/** Twists a cloth thin, twice, while the water runs out of it. */
const wring: Handiwork = (story, { doer, what, to }) => {
  if (!doer) return 'impossible';
  holdUp(story, doer, what, 'spread out');
  if (to) approach(story, doer, to, 0);
  const slack = what.place;
  const rise = middle(boundsOf(what.thing), Y) * slack.scale * 0.65;
  const twisted = { position: add(slack.position, [0, rise, 0]), squash: [1, 0.35, 0.5] as const };
  for (let twist = 0; twist < 2; twist++) {
    const drip = add(what.center, [0, -0.2, 0.3]);
    story.sound('pour');
    story.puff('water', drip, 0.7, { toward: to ? summitOf(to) : [drip[X], 0, drip[Z]] }, 1);
    story.pose(what, 'shiver', 1);
    story.adjust(what, 0.4, twisted);
    story.wait(0.5);
    story.adjust(what, 0.3, { position: slack.position, squash: slack.squash });
  }
};

/** Swings one half of a thing up about its middle, or toward us if it stands on its edge. */
function hinge(degrees: number): Handiwork {
  return (story, { doer, what }) => {
    getTo(story, doer, what);
    const isUpright = isThin(what) && !lengthwise(what, 1).tilt;
    const shape = isUpright
      ? { yaw: 0, tilt: undefined, squash: [0.5, 1, 1] as const }
      : lengthwise(what, 0.5);
    const arm = (isUpright ? span(boundsOf(what.thing), X) * what.size : what.length) / 4;
    const half = { ...what.place, ...shape };
    const turned = (angle: number): Place => {
      const [across, out] = [Math.cos, Math.sin].map((part) => part(angle * RADIANS_PER_DEGREE) * arm) as [
        number,
        number,
      ];
      const position = add(
        half.position,
        isUpright ? [across, 0, out + 0.05] : [across, angle > 90 ? span(what.box, Y) * 0.7 : 0, 0],
      );
      if (isUpright) return { ...half, position, yaw: -angle };
      return { ...half, position, tilt: half.yaw ? [-angle, 0] : [0, (half.tilt?.[1] ?? 0) + angle] };
    };
    story.adjust(what, 0.25, { ...shape, squash: undefined });
    const flap = pieceOf(story, what, turned(0));
    if (!flap) return 'gesture';
    story.adjust(what, 0, { ...half, position: add(half.position, [-arm, 0, 0]) });
    story.sound('creak');
    for (const share of [0.33, 0.66, 1]) {
      const place = turned(degrees * share);
      if (doer) story.aim(doer, 'hand', add(place.position, [0, arm * 1.5, 0]), 0.5);
      story.attach(flap, 'on', what, 0.5, place, { ease: 'steady' });
    }
    story.wait(HOLD);
  };
}

/** Turns a thing wrong way up or, if it stands on its edge, back to front. */
const invert: Handiwork = (story, { doer, what }) => {
  getTo(story, doer, what);
  const { yaw, tilt, position } = what.place;
  const raised = add(position, [0, 0.5, 0]);
  if (doer?.isLiving) reachFor(story, doer, add(what.center, [0, 0.4, 0]), 1.5);
  story.sound('whoosh');
  for (const share of [0.5, 1]) {
    const turn = isThin(what)
      ? { yaw: yaw + 180 * share }
      : { tilt: [0, (tilt?.[1] ?? 0) + 180 * share] as const };
    story.adjust(what, 0.6, { ...turn, position: share < 1 ? raised : position });
  }
  story.wait(HOLD);
};

/** Tugs at something that grows, until it comes out of the ground. */
const uproot: Handiwork = (story, job) => {
  const { doer, what, asUsual } = job;
  if (!doer || what.host) return asUsual(job);
  const { position } = what.place;
  const depth = isA(what.actor, 'food') ? ROOTED : 0.1;
  what.size *= 1.4;
  presume(story, what, {
    position: add(position, [0, -what.height * depth, 0]),
    scale: what.size,
    aloft: true,
  });
  approach(story, doer, what, 0.05);
  reachFor(story, doer, summitOf(what), 1.3);
  story.pose(what, 'rattle', 0.9);
  story.sound('scrape');
  story.puff('earth', add(position, [0, 0.1, 0.2]), 1, {}, 1.2);
  story.wait(0.7);
  story.pose(doer, 'haul', 0.7);
  story.adjust(what, 0.4, { position: add(position, [0, 0.4, 0]) });
  return asUsual(job);
};

export const eventFor = workshop<'cutting'>({
  pullApart,
  halve,
  fold: hinge(HINGES.fold),
  bend: hinge(HINGES.bend),
  invert,
  uproot,
  wring,
});
