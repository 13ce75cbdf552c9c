// Work that leaves a thing in another shape, or standing another way.
import { boundsOf } from '../../../../library/measure.ts';
import { add } from '../../../../library/modelling/placement.ts';
import type { Place } from '../../../../screenplay/cues.ts';
import type { Vec3 } from '../../../../screenplay/screenplay.ts';
import { middle, span, vectorOf, X, Y, Z } from '../../../block/group.ts';
import { isA } from '../../../cast/scene.ts';
import {
  grasp,
  hasHands,
  holds,
  isPortable,
  letGo,
  mouthOf,
  pickUp,
  pointHeld,
  reachFor,
} from '../../hands.ts';
import { isClear, isVessel, rimOf } from '../../hollows.ts';
import { atop, beside, freeSpot, roomySide, sideOf, summitOf } from '../../spots.ts';
import { hasPose, setState } from '../../states.ts';
import { approach, face, settle, turnToUs } from '../../travel.ts';
import { suffer } from '../blows.ts';
import { colorOf, remove } from '../damage.ts';
import { deliverTo, showOff } from '../handle.ts';
import { toil } from '../strokes.ts';
import { getTo, HOLD, presume, succeed, trim, workAt, workshop, type Handiwork } from './trimmings.ts';

const SECONDS = 1.8;
/** The share of its depth that a drawing has. */
const FLAT = 0.03;
const FLESH = '#fbefc0';
const FOLIAGE = { tree: '#58b04a', fallen: '#e08a2b' } as const;

const dissolve: Handiwork = (story, { what, rest }) => {
  const host = what.host ?? what;
  getTo(story, undefined, what);
  story.sound('pour');
  story.puff('bubbles', what.center, host.length * 0.4, { color: '#ffffff' }, SECONDS);
  story.puff('bubbles', summitOf(host), host.length * 0.35, {}, SECONDS);
  story.together([what, ...rest], (body) => remove(story, body, SECONDS));
  story.wait(HOLD);
};

/** Mashes or blends food to a pulp, where it lies or in its vessel. */
const pulp: Handiwork = (story, { doer, what, rest, tool, form, kit }) => {
  const vessel = what.bond === 'in' ? what.host : undefined;
  const isMachine = vessel && hasPose(vessel, 'on');
  getTo(story, doer, what, isMachine ? undefined : tool);
  const color = colorOf(what);
  const width = vessel ? (vessel.thing.sockets?.inside?.width ?? 1) * vessel.scale * 1.1 : what.length * 1.2;
  const blob = story.enlistUnseen({ ...kit['soft blob'], color: form?.color }, width, what.center);
  if (isMachine) {
    if (doer?.isLiving) reachFor(story, doer, add(vessel.center, [0, -vessel.height * 0.35, 0.3]), SECONDS);
    story.meanwhile(() => setState(story, vessel, 'on'));
    story.pose(vessel, 'shiver', SECONDS);
  }
  story.puff('crumbs', what.center, width * 0.7, { color }, SECONDS);
  for (const body of [what, ...rest])
    story.meanwhile(() => {
      story.adjust(body, SECONDS * 0.6, { squash: [1, 0.6, 1] }, { turns: [0, isMachine ? 3 : 0, 0] });
      remove(story, body, SECONDS * 0.4);
    });
  if (blob) {
    blob.figure.tint ??= color;
    const [x, y, z] = what.freePlace.position;
    const isDeep = vessel && isClear(vessel);
    const position: Vec3 = vessel
      ? [vessel.pointOf(vessel.thing.sockets!.inside!.at)[X], isDeep ? y - width * 0.6 : y, z]
      : [x, y, z];
    const place = { position, yaw: 0, scale: blob.size, squash: [1, isDeep ? 1.5 : 0.5, 1] as const };
    story.meanwhile(() => {
      story.move(blob, 0, { ...place, scale: 0 });
      story.move(blob, SECONDS, place);
    });
    Object.assign(blob, { host: what.host, bond: what.bond });
    succeed(story, what, blob);
  }
  workAt(story, isMachine ? undefined : doer, what, 'pound', SECONDS, tool);
  if (isMachine) setState(story, vessel, 'off');
  story.wait(HOLD);
};

const peel: Handiwork = (story, { doer, what, tool }) => {
  getTo(story, doer, what, tool);
  story.puff('crumbs', what.center, what.length * 1.1, { color: colorOf(what) }, SECONDS);
  story.meanwhile(() => {
    story.wait(SECONDS / 3);
    if (hasPose(what, 'open')) setState(story, what, 'open');
    else what.cues.push({ kind: 'tint', tint: FLESH, from: story.now, to: story.now + SECONDS / 2 });
  });
  workAt(story, doer, what, 'write', SECONDS, tool);
  story.wait(HOLD);
};

/** What has no lid opens as an egg does. */
const crack: Handiwork = (story, { doer, what }) => {
  getTo(story, doer, what);
  story.pose(what, 'rattle', 0.7);
  workAt(story, doer, what, 'pound', 0.7);
  story.coverage.favour(story.now, undefined, [doer, what]);
  suffer(story, what, 'split', 1);
  story.wait(HOLD);
};

/** Starts as a narrow roll or, if it is pulled down, as a short one overhead. */
const unroll: Handiwork = (story, { doer, what, where }) => {
  const { position } = what.place;
  const isHung = where === 'down' && !what.host;
  const foot = add(position, [0, isHung ? (doer?.height ?? 2) * 0.35 : 0, 0]);
  if (isHung) what.size *= Math.max(1, 1.7 / what.height);
  const open = {
    position: foot,
    squash: undefined,
    scale: isHung ? what.size : what.place.scale,
    aloft: isHung,
  };
  presume(story, what, {
    ...open,
    position: add(foot, [0, isHung ? what.height * 0.85 : 0, 0]),
    squash: isHung ? [1, 0.15, 1] : [0.22, span(what.box, Y) < 0.3 ? 4 : 1, 1],
  });
  if (doer?.isLiving && !holds(doer, what)) approach(story, doer, what, isHung ? 0 : what.length * 0.3);
  if (doer?.isLiving) reachFor(story, doer, what.center, 0.7);
  story.coverage.favour(story.now, undefined, [doer, what]);
  story.wait(0.3);
  story.sound('whoosh');
  if (doer?.isLiving) story.aim(doer, 'hand', isHung ? foot : what.center, 1.4);
  story.adjust(what, 1.2, open);
  story.wait(HOLD);
};

/** Sets a thing on its end, where it is or on `to`. */
const upend: Handiwork = (story, { doer, what, to }) => {
  const own = boundsOf(what.thing);
  const liesLong = span(own, Y) < Math.max(span(own, X), span(own, Z)) * 0.7;
  const isAcross = span(own, X) > span(own, Z);
  if (!liesLong && !what.place.tilt && !what.place.mount) presume(story, what, { tilt: [0, 88], yaw: 0 });
  const tilt = !liesLong ? undefined : isAcross ? ([0, 90] as const) : ([90, 0] as const);
  const { host } = what;
  if (doer && (to ?? holds(doer, what))) pickUp(story, doer, what);
  if (doer && holds(doer, what) && !to) deliverTo(story, doer, what, {});
  if (doer) approach(story, doer, to ?? what, 0.1);
  const place = { ...(to ? atop(what, to) : what.freePlace), yaw: what.figure.yaw, tilt, aloft: false };
  if (doer) reachFor(story, doer, add(place.position, [0, what.length * 0.6, 0]), 1.3);
  letGo(story, what);
  const support = to ?? (host?.isLiving ? undefined : host);
  if (support) story.attach(what, 'on', support, 0.9, place);
  else story.move(what, 0.9, place);
  story.sound('thud');
  story.wait(HOLD);
};

/** Props a ladder or a bicycle against something. */
const prop: Handiwork = (story, { doer, what, to }) => {
  if (!doer || !to) return 'impossible';
  if (isPortable(what, doer)) {
    pickUp(story, doer, what);
    approach(story, doer, to, what.height * 0.45);
  } else approach(story, doer, what, 0.1);
  const side = sideOf(to.center, doer.center);
  const x = (side > 0 ? to.box.min : to.box.max)[X] - side * what.height * 0.12;
  reachFor(story, doer, [x, doer.center[Y], to.center[Z]], 1.3);
  letGo(story, what);
  story.move(what, 0.9, {
    position: [x, 0, to.center[Z] + 0.3],
    yaw: 0,
    scale: what.size,
    tilt: [0, -side * 18],
  });
  story.sound('thud');
  story.wait(HOLD);
};

/** Leaves, seeds, petals or feathers come off a thing, and lie round it. */
const shed: Handiwork = (story, { beat, doer, what, kit }) => {
  const isTree = isA(what.actor, 'plant') && what.thing.metres > 1;
  const color = isTree ? FOLIAGE.tree : beat.does === 'shed leaves' ? FOLIAGE.fallen : colorOf(what);
  const blower = doer?.isLiving && doer !== what ? doer : undefined;
  const isBlown = beat.does === 'blow' && blower;
  if (isBlown && isPortable(what, blower)) {
    pickUp(story, blower, what);
    story.aim(blower, 'hand', add(mouthOf(blower), [0.7, -what.height * 0.7, 0.4]), SECONDS + 1);
  } else if (blower) approach(story, blower, what, 0.1);
  const at = isBlown ? add(mouthOf(blower), [0.7, 0, 0.4]) : add(what.center, [0, what.height * 0.2, 0.4]);
  // They are seen on it first, if it has none of its own.
  const own = boundsOf(what.thing);
  const heap =
    !hasPose(what, 'empty') && beat.does === 'shed leaves' && !isA(what.actor, 'plant')
      ? trim(
          story,
          what,
          kit['strewn bits'],
          {
            position: (what.thing.sockets?.top ?? what.thing.sockets?.seat)?.at ?? [0, own.max[Y], 0],
            yaw: 0,
            scale: span(own, X),
          },
          color,
          0,
        )
      : undefined;
  heap?.beginHere();
  story.wait(0.5);
  story.sound('wind');
  if (isBlown) story.gesture(blower, 'blow', SECONDS);
  else story.pose(what, 'rattle', SECONDS);
  if (blower && !isBlown) story.aim(blower, 'hand', at, SECONDS);
  for (const side of [-1, 0, 1]) {
    const toward: Vec3 = isBlown
      ? add(at, [3, 0.8 + side * 0.6, 0])
      : [at[X] + side * what.length * 0.5, 0, at[Z] + 0.5];
    story.puff('crumbs', at, isBlown ? 0.9 : Math.max(1.2, what.length * 0.4), { toward, color }, SECONDS);
  }
  const litter = isBlown ? undefined : story.enlistUnseen(kit['strewn bits'], what.length * 1.3, what.center);
  if (litter) {
    litter.figure.tint = color;
    const place = {
      position: [at[X], what.base.box.min[Y], at[Z]] as const,
      yaw: 0,
      scale: litter.size,
      squash: [1, 0.3, 0.8] as const,
    };
    story.meanwhile(() => {
      story.move(litter, 0, { ...place, scale: 0 });
      story.move(litter, SECONDS, place);
    });
  }
  story.wait(SECONDS / 3);
  if (heap) story.meanwhile(() => remove(story, heap, 0.6));
  if (hasPose(what, 'empty')) story.meanwhile(() => setState(story, what, 'empty'));
  story.wait(SECONDS * 0.7 + HOLD);
};

/** Takes a thing up on the end of a spoon, a fork or a pair of tongs. */
const scoop: Handiwork = (story, job) => {
  const { doer, what, to, tool, asUsual } = job;
  if (!doer || !tool || !hasHands(doer) || !isPortable(tool, doer)) return asUsual(job);
  getTo(story, doer, what, tool);
  pointHeld(story, tool, -20, 0.2);
  const side = sideOf(doer.center, what.center);
  story.aim(doer, 'hand', add(what.center, [side * tool.length * 0.5, 0.3, 0]), 0.9);
  story.wait(0.7);
  const own = boundsOf(tool.thing);
  const tip =
    tool.thing.sockets?.spout?.at ?? vectorOf((axis) => (axis === Y ? own.max[Y] * 0.85 : middle(own, axis)));
  const scale = Math.min(what.size, (what.size * tool.length * 0.7) / what.length) / tool.size;
  story.sound('pluck');
  story.attach(what, 'held', tool, 0.3, {
    position: tip,
    yaw: 0,
    scale,
    tilt: [-100, 0],
    mount: { figure: tool.index, bone: 'root' },
  });
  story.coverage.favour(story.now, doer, [to]);
  if (to) return deliverTo(story, doer, what, job);
  turnToUs(story, doer);
  showOff(story, doer, tool, 1);
};

/** Sets a nail or a bulb in its place, and works it home. */
const driveIn: Handiwork = (story, { verb, doer, what, to, tool }) => {
  if (!doer || !to) return 'impossible';
  what.size *= Math.min(1, (to.length * 0.45) / what.length);
  pickUp(story, doer, what);
  deliverTo(story, doer, what, { to, where: 'into' });
  const isPounded = verb.kind === 'use' && verb.motion === 'pound';
  getTo(story, doer, what, isPounded ? tool : undefined);
  if (isPounded) story.puff('stars', summitOf(what), 0.5, {}, SECONDS - 0.3);
  story.meanwhile(() =>
    story.adjust(
      what,
      SECONDS,
      { position: add(what.place.position, [0, -what.height * 0.2, 0]) },
      { turns: [0, isPounded ? 0 : 2, 0] },
    ),
  );
  workAt(story, doer, what, isPounded ? 'pound' : 'stir', SECONDS, tool);
};

/** Whatever comes out of a box is first seen in it. */
const comeOut: Handiwork = (story, job) => {
  const { what, rest, asUsual, turn } = job;
  const { host } = what;
  if (host && !what.isShown) {
    if (hasPose(host, 'open')) setState(story, host, 'open');
    const fit = Math.min(1, (host.length * 0.8) / what.length);
    const position: Vec3 = [
      host.center[X],
      isVessel(host)
        ? rimOf(host) - what.height * fit * 0.35
        : host.box.min[Y] + (hasPose(host, 'open') ? host.height * 0.3 : 0),
      host.center[Z],
    ];
    if (turn === 0)
      story.coverage.insert(story.now, [
        host,
        { box: what.boxAt({ position, yaw: 0, scale: what.size * fit }) },
      ]);
    story.adjust(what, 0.5, { position, scale: what.size * fit }, { ease: 'out' });
    story.wait(HOLD);
    story.coverage.favour(story.now, undefined, [host, what, ...rest]);
  }
  return asUsual({ ...job, what: undefined });
};

/** Draws a thing flat, from the bottom up, and then has it fill out. */
const sketch: Handiwork = (story, job) => {
  const { doer, what, to, tool, asUsual } = job;
  if (!doer?.isLiving || what.isShown || (what.host && what.host !== story.worktop)) return asUsual(job);
  if (tool) pickUp(story, doer, tool);
  if (to) approach(story, doer, to, 0.1);
  const side = to ? sideOf(to.center, doer.center) : roomySide(doer);
  const whole = {
    ...freeSpot(story, what, beside(story, what, doer, side, 0.3, false), to),
    yaw: what.figure.yaw,
  };
  const fit = to ? (to.length * 0.45) / what.length : Math.min(1, doer.height / what.length);
  const isSideOn = span(boundsOf(what.thing), Z) > span(boundsOf(what.thing), X) * 1.2;
  const flat: Place = {
    position: to
      ? [
          to.center[X],
          to.box.min[Y] + Math.max(0, to.height * 0.6 - (what.height * fit) / 2),
          to.box.max[Z] + 0.08,
        ]
      : whole.position,
    yaw: isSideOn ? 90 : 0,
    scale: what.size * fit,
    squash: isSideOn ? [FLAT, 1, 1] : [1, 1, FLAT],
  };
  story.move(what, 0, flat);
  face(story, doer, what.center);
  story.coverage.favour(story.now, undefined, [doer, what, to]);
  what.cues.push({ kind: 'wipe', shows: true, from: story.now, to: story.now + SECONDS * 1.2 });
  for (const share of [-0.3, 0, 0.3])
    toil(
      story,
      doer,
      'write',
      add(what.center, [0, what.height * fit * share, 0]),
      SECONDS * 0.4,
      tool && holds(doer, tool) ? tool : undefined,
    );
  story.wait(HOLD);
  if (job.isLast) return;
  // What is to be taken out of the picture waits in it.
  if (to && isPortable(what, doer) && !what.isLiving)
    return story.attach(what, 'on', to, 0.3, { ...flat, yaw: whole.yaw, squash: undefined });
  story.sound('magic');
  story.puff('sparkles', what.center, what.length * 0.6);
  story.move(
    what,
    0.5,
    to ? freeSpot(story, what, { ...whole, position: add(whole.position, [0, 0, 1]) }) : whole,
    { ease: 'spring' },
  );
  settle(story, what);
};

/** Holds a thing up to a mirror, a lamp or a flame. */
const holdTo: Handiwork = (story, { doer, what, to }) => {
  if (!doer || !to) return 'impossible';
  pickUp(story, doer, what);
  approach(story, doer, to, what.length * 0.4);
  const hand = add(doer.center, add(to.center, doer.center, -1), 0.5);
  for (const limb of ['hand', 'head'] as const)
    story.aim(doer, limb, [hand[X], Math.max(hand[Y], doer.center[Y]), hand[Z] + 0.3], SECONDS);
  if (what.place.mount?.bone === 'body') grasp(story, doer, what);
  story.wait(SECONDS);
};

export const eventFor = workshop<'reshaping'>(
  { dissolve, pulp, peel, crack, unroll, upend, prop, shed, scoop, driveIn, sketch, comeOut, holdTo },
  { pulp: ['soft blob'], shed: ['strewn bits'] },
);
