// Machines that carry a load on forks, in a bucket or from a hook, and those that roll things flat.
import { affords } from '../../../../library/affordances.ts';
import { boundsOf } from '../../../../library/measure.ts';
import { add } from '../../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../../screenplay/screenplay.ts';
import { footOf, span, X, Y, Z } from '../../../block/group.ts';
import type { Body } from '../../body.ts';
import { holds, placeBy } from '../../hands.ts';
import { contactOn, sideOf, summitOf } from '../../spots.ts';
import { hasPose, setState } from '../../states.ts';
import type { Story } from '../../story.ts';
import { plummet } from '../plummet.ts';
import { suffer } from '../blows.ts';
import { HOLD, presume, workshop, type Handiwork } from './trimmings.ts';

const SIDE_ON = 78;
const LARGEST_LOAD = 0.36;

const hasHook = ({ thing }: Body): boolean => affords(thing, 'rooted');

/** Turns and drives a machine until its forks or its hook are at a point. */
function bringHandTo(story: Story, machine: Body, point: Vec3): void {
  const yaw = sideOf(point, machine.center) * SIDE_ON;
  if (Math.abs(yaw - machine.yaw) > 20) story.adjust(machine, 0.9, { yaw });
  const [x, , z] = add(point, machine.pointOf(machine.thing.sockets!.hand!.at), -1);
  if (Math.hypot(x, z) < 0.2) return;
  story.adjust(
    machine,
    1.3,
    { position: add(machine.place.position, [x, 0, z]) },
    { gait: hasHook(machine) ? undefined : 'drive' },
  );
}

function engage(story: Story, machine: Body, load: Body): void {
  if (holds(machine, load)) return;
  const fit = Math.min(1, (machine.length * LARGEST_LOAD) / load.length);
  load.size *= fit;
  presume(story, load, { scale: load.place.scale * fit });
  story.coverage.favour(story.now, undefined, [machine, load]);
  story.meanwhile(() => setState(story, machine, 'off'));
  bringHandTo(story, machine, load.center);
  const own = boundsOf(load.thing);
  const anchor = add(footOf(own), [0, hasHook(machine) ? span(own, Y) : 0, 0]);
  const fixing = {
    socket: machine.thing.sockets!.hand!,
    anchor,
    scale: (natural: number) => natural,
    yaw: load.yaw - machine.yaw,
  };
  story.sound('rise');
  story.attach(load, 'held', machine, hasHook(machine) ? 1.3 : 0.3, placeBy(fixing, machine, load));
  story.lastHandled = load;
}

/** Gets under a load, and leaves the lifting to a later beat. */
const getUnder: Handiwork = (story, { doer, what }) => {
  engage(story, doer!, what);
  story.wait(HOLD);
};

const hoist: Handiwork = (story, { doer, what, to, where }) => {
  engage(story, doer!, what);
  doer!.keep('power', story.now, { kind: 'pose', motion: 'on', blend: 1 });
  story.coverage.see({ min: what.center, max: add(summitOf(what), [0, 1.5, 0]) });
  story.wait(hasPose(doer!, 'on') ? 1 : 0);
  if (to) bringHandTo(story, doer!, hasHook(doer!) ? to.center : contactOn(to, doer!));
  else if (where === 'left' || where === 'right') {
    const yaw = where === 'left' ? -SIDE_ON : SIDE_ON;
    // One that faces that way already has nowhere to swing to.
    if (doer!.yaw * yaw < 0) story.adjust(doer!, 1.4, { yaw });
    else bringHandTo(story, doer!, add(what.center, [Math.sign(yaw) * 2, 0, 0]));
  }
  story.wait(HOLD);
};

const unload: Handiwork = (story, job) => {
  const { doer, what, to, where } = job;
  hoist(story, job);
  story.wait(-HOLD);
  if (!to) setState(story, doer!, 'off');
  story.move(what, 0, {
    ...what.freePlace,
    position: add(what.freePlace.position, [0, to && !hasHook(doer!) ? 1.2 : 0, 0]),
  });
  plummet(story, what, where, to);
  story.wait(HOLD);
};

/** Drives on over a thing, and leaves it flat behind. */
const runOver: Handiwork = (story, { doer, what }) => {
  if (what.place.squash) {
    story.coverage.insert(story.now, [what]);
    return story.wait(HOLD * 2);
  }
  const machine = doer!.bearer;
  const side = sideOf(what.center, machine.center);
  const [from, reach] = [machine.center[X], span(machine.box, X) / 2];
  const end = what.center[X] + side * (reach + what.length * 0.9);
  const share =
    Math.max(0, Math.abs(what.center[X] - from) - reach - what.length * 0.3) / Math.abs(end - from);
  story.meanwhile(() => {
    story.wait(share * 2.6);
    story.sound('crash');
    suffer(story, what, 'flatten', side);
  });
  story.coverage.holdBack();
  story.move(
    machine,
    2.6,
    {
      ...machine.place,
      position: [machine.place.position[X] + end - from, machine.place.position[Y], what.center[Z] - 0.2],
    },
    { gait: 'drive', ease: 'steady' },
  );
  story.wait(HOLD);
};

/** A press brings its ram down on what stands in it. */
const crush: Handiwork = (story, { doer, what }) => {
  if (!doer) return 'impossible';
  story.coverage.favour(story.now, undefined, [doer, what]);
  story.meanwhile(() => setState(story, doer, 'shut'));
  story.pose(doer, 'shiver', 1.2);
  story.sound('crash');
  story.puff('dust', what.center, what.length);
  story.adjust(what, 1, { squash: [1.4, 0.22, 1.4] });
  story.wait(HOLD);
};

export const eventFor = workshop<'machinery'>({ getUnder, hoist, unload, runOver, crush });
