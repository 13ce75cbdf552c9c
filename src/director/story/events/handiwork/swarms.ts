// Many small things at once: spat out, scattered, swept together or rained down.
import { affords } from '../../../../library/affordances.ts';
import type { Bounds } from '../../../../library/model.ts';
import { add } from '../../../../library/modelling/placement.ts';
import type { Place } from '../../../../screenplay/cues.ts';
import type { Vec3 } from '../../../../screenplay/space.ts';
import { enclose, span, X, Y, Z } from '../../../block/group.ts';
import { isA } from '../../../cast/scene.ts';
import type { Body } from '../../body.ts';
import { mouthOf } from '../../hands.ts';
import { hasFront, hovers, roomySide, sideOf, standingAt, summitOf, yawAtEase } from '../../spots.ts';
import type { Story } from '../../story.ts';
import { canFly, face, rouse, settle, travel } from '../../travel.ts';
import { goAlong } from '../go-along.ts';
import { HOLD, presume, workshop, type Handiwork, type Job } from './trimmings.ts';

const LEAST_SPEWED = 6;
const SECONDS = 1.1;
/** The share of its light that a set keeps in the rain. */
const OVERCAST = 0.75;
/** What is any smaller makes no heap to be seen. */
const HEAPED_LENGTH = 0.95;

/** A number from -1 to 1 that differs from one of a crowd to the next. */
const spreadOf = (turn: number): number => Math.sin(turn * 2.4 + 1);

/** The figures of a member, with as many more as make a crowd of small things. */
function crowdOf(story: Story, { what, rest }: Job): Body[] {
  const bodies = [what, ...rest];
  const isMany = rest.length > 0 || what.thing.metres < 0.15 || isA(what.actor, 'food');
  while (isMany && bodies.length < LEAST_SPEWED) {
    const extra = story.enlistUnseen(what.actor, what.length, what.center, bodies.length);
    if (!extra) break;
    bodies.push(extra);
    story.members.get(what.actor.id ?? '')?.push(extra);
  }
  return bodies;
}

/** Where a thing that is flung toward a point ends: on the floor or, if it is light enough, over it. */
function restAt(story: Story, body: Body, point: Vec3, turn: number): Place {
  const floats = hovers(story, body) || canFly(body) || affords(body.thing, 'buoyant');
  const place = standingAt(story, body, point, body.figure.yaw + spreadOf(turn) * 40, floats);
  return floats ? { ...place, position: add(place.position, [0, spreadOf(turn + 3), 0]) } : place;
}

/** Sends things out of a mouth or a spout, one after another. */
const spew: Handiwork = (story, job) => {
  const { doer, to, where } = job;
  if (!doer) return 'impossible';
  const side = to ? sideOf(to.center, doer.center) : roomySide(doer);
  const isFountain = !hasFront(doer) || where === 'up';
  face(story, doer, add(doer.center, [side, 0, 0]));
  story.coverage.favour(story.now, undefined, [doer, to]);
  story.gesture(doer, 'blow', 2);
  story.wait(0.6);
  story.sound('pop');
  const mouth = isFountain ? summitOf(doer) : mouthOf(doer);
  story.together(crowdOf(story, job), (body, turn) => {
    const across = isFountain
      ? Math.sign(spreadOf(turn)) * doer.length * 0.5 + spreadOf(turn) * 1.6
      : side * (2.4 + spreadOf(turn) * 1.3);
    const place = restAt(
      story,
      body,
      add(to?.center ?? mouth, [to ? spreadOf(turn) : across, 0, 0.9 + spreadOf(turn + 1) * 0.5]),
      turn,
    );
    story.wait(turn * 0.2);
    story.move(body, 0, { ...place, position: mouth, scale: body.size * 0.3, aloft: true });
    story.move(body, SECONDS, place, { arc: isFountain ? 2.2 : 0.7, ease: 'out' });
    settle(story, body);
  });
  story.wait(HOLD / 2);
};

/** Sends one of a crowd away from the rest. A thing is thrown, and left lying. */
const scatter: Handiwork = (story, { what, turn }) => {
  const side = turn % 2 ? -1 : 1;
  story.coverage.holdBack();
  const { box, center } = what.base;
  const point: Vec3 = [
    center[X] + side * (span(box, X) / 2 + 0.6 + (turn >> 1) * 0.8),
    0,
    center[Z] + 1 + spreadOf(turn),
  ];
  if (hasFront(what)) {
    const isFlying = canFly(what) || hovers(story, what);
    const place = standingAt(
      story,
      what,
      add(point, [side * 3, 0, spreadOf(turn + 1)]),
      yawAtEase(what, side),
      isFlying,
    );
    rouse(story, what);
    return travel(
      story,
      what,
      { ...place, position: add(place.position, [0, isFlying ? 1 + spreadOf(turn) : 0, 0]) },
      { gait: isFlying ? 'fly' : 'run', seconds: 1.5 },
    );
  }
  story.sound('crash');
  story.move(
    what,
    SECONDS,
    { ...restAt(story, what, point, turn), tilt: [0, -side * 88] },
    { arc: 1.3, ease: 'steady', turns: [0, 0, -side] },
  );
  story.wait(HOLD / 2);
};

/** Sweeps things that lie about into one heap. */
const heapUp: Handiwork = (story, job) => {
  const { what, asUsual } = job;
  const bodies = crowdOf(story, job);
  for (const body of bodies) body.size *= Math.max(1, HEAPED_LENGTH / body.length);
  const { position } = what.place;
  bodies.forEach((body, turn) =>
    presume(story, body, {
      position: add(position, [turn * 0.5, 0, spreadOf(turn) * 0.9]),
      scale: body.size,
      yaw: spreadOf(turn) * 40,
    }),
  );
  const outcome = asUsual(job);
  story.wait(-job.seconds);
  story.together(bodies, (body, turn) => {
    const heaped = add(position, [
      spreadOf(turn) * body.length * 0.3,
      (turn >> 1) * body.length * 0.18,
      spreadOf(turn + 2) * 0.2,
    ]);
    story.move(body, job.seconds, { ...body.place, position: heaped }, { ease: 'steady' });
  });
  story.wait(HOLD / 2);
  return outcome;
};

/** Lets drops, flakes or things fall from along the foot of a box. */
function precipitate(story: Story, job: Job, { min, max }: Bounds, falls?: Body): void {
  const { verb } = job;
  const under = (share: number, y = min[Y]): Vec3 => [
    min[X] + ((share + 1) / 2) * (max[X] - min[X]),
    y,
    max[Z],
  ];
  story.coverage.see({ min: under(-1, 0), max: under(1) });
  story.sound('pour');
  if (falls)
    return story.together(crowdOf(story, job), (body, turn) => {
      const place = standingAt(story, body, under(spreadOf(turn)), body.figure.yaw, false);
      story.wait(turn * 0.25);
      story.move(body, 0, { ...place, position: under(spreadOf(turn) * 0.8), aloft: true });
      story.move(body, SECONDS, place, { ease: 'in', turns: [0, 0, 1] });
    });
  const stuff = verb.kind === 'emit' ? verb.stuff : 'water';
  const columns = Math.ceil(max[X] - min[X]) + 2;
  for (let column = 0; column < columns; column++) {
    const share = (column / (columns - 1)) * 2 - 1;
    story.puff(
      stuff,
      under(share),
      stuff === 'water' ? 0.7 : 1.4,
      { toward: under(share, 0) },
      job.isLast ? 3.2 : 2,
    );
  }
  story.wait(2.2);
}

const shower: Handiwork = (story, job) => {
  const { doer, what, to } = job;
  if (!doer) return 'impossible';
  if (to) goAlong(story, doer, { where: 'above', anchor: to });
  const { center, length, box } = doer;
  story.coverage.favour(story.now, undefined, [doer, to]);
  if (to) story.feel(to, 'surprised', 2.5);
  const foot: Vec3 = [center[X], box.min[Y] + 0.2, center[Z] + 0.3];
  precipitate(
    story,
    job,
    { min: add(foot, [-length * 0.3, 0, 0]), max: add(foot, [length * 0.3, 0, 0]) },
    what === doer ? undefined : what,
  );
};

/** Weather that sets in over the whole scene. */
const downpour: Handiwork = (story, job) => {
  const shown = story.bodies.filter(({ isShown }) => isShown);
  const { min, max } = enclose([job.what, ...shown].map(({ box }) => box));
  const y = max[Y] + 1;
  story.coverage.favour(story.now, undefined, shown);
  story.dimmings.push({ from: story.now, to: story.now + 0.6, level: OVERCAST });
  precipitate(
    story,
    job,
    { min: [min[X] - 2, y, max[Z]], max: [max[X] + 2, y, max[Z]] },
    job.what.isShown ? undefined : job.what,
  );
};

export const eventFor = workshop<'swarms'>({ spew, scatter, heapUp, shower, downpour });
