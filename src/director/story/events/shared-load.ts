import { add } from '../../../library/modelling/placement.ts';
import { X } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Deed } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { letGo, ownPoint } from '../hands.ts';
import { along, roomySide, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, touchDown } from '../travel.ts';

const CARRY = { distance: 3, seconds: 1.6 };

/** Holds both hands out in front, at a share of the doer's height. */
export function handsOn(story: Story, doer: Body, seconds: number, height = 0.42): void {
  story.aim(doer, 'hand', ownPoint(doer, 0.14, height, 0.42), seconds, true);
  story.aim(doer, 'other hand', ownPoint(doer, -0.14, height, 0.42), seconds, true);
}

/** Two take a load by its ends, so that it is between them. */
export function bearTogether(
  story: Story,
  pair: [Body, Body],
  load: Body,
  how: 'hold' | 'lift' | 'carry',
  { to, where }: Pick<Deed, 'to' | 'where'> = {},
): void {
  if (load.host) {
    letGo(story, load);
    story.move(load, 0.3, {
      ...load.freePlace,
      position: [load.center[X], 0, load.center[2] + 1],
      aloft: undefined,
    });
  }
  story.together(
    pair.toSorted((a, b) => a.center[X] - b.center[X]),
    (body, index) => approach(story, body, load, -0.1, { side: (index * 2 - 1) as Side }),
  );
  const seconds = how === 'carry' ? CARRY.seconds + 1.2 : 2;
  for (const body of pair) {
    handsOn(story, body, seconds, how === 'hold' ? 0.42 : 0.5);
    story.pose(body, how === 'hold' ? 'lean' : 'stoop', how === 'hold' ? seconds : 0.3);
  }
  story.wait(how === 'hold' ? seconds : 0.4);
  if (how === 'hold') return;
  const rise = Math.max(0.5, pair[0].height * 0.5 - load.height * 0.6);
  story.sound('rise');
  story.move(load, 0.5, { ...load.place, position: add(load.place.position, [0, rise, 0]), aloft: true });
  if (how === 'carry') {
    const goal = to && destinationOf(story, load, where, to, false).place.position;
    const by = add(
      goal ? add(goal, [0, rise, 0]) : along(story, load, roomySide(load), CARRY.distance),
      load.place.position,
      -1,
    );
    story.together([...pair, load], (body) =>
      story.move(
        body,
        CARRY.seconds,
        { ...body.place, position: add(body.place.position, by) },
        { gait: body === load ? undefined : 'walk' },
      ),
    );
  } else story.wait(0.9);
  story.move(
    load,
    0.35,
    { ...load.place, position: add(load.place.position, [0, -rise, 0]), aloft: undefined },
    { ease: 'in' },
  );
  touchDown(story, load);
}
