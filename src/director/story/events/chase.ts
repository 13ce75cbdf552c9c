import { affords } from '../../../library/affordances.ts';
import type { Action } from '../../../screenplay/screenplay.ts';
import { Y } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import {
  along,
  freeSpot,
  gapOnFloor,
  isVehicle,
  sideOf,
  standingAt,
  yawAtEase,
  type Side,
} from '../spots.ts';
import { approach, canFly, rouse, travel } from '../travel.ts';
import { goAlong } from './go-along.ts';

/** The quarry runs out to one side, turns toward us and comes back, with the chaser on its heels. */
export const chase: Event<'chase'> = (story, { verb, doer, what, rest, to, from, where, turn }) => {
  const other = what ?? from ?? (verb.flees ? undefined : to);
  const goal = other === to ? undefined : to;
  const gait: Action = verb.strolls ? 'walk' : 'run';
  if (!doer) return 'impossible';
  if (!other?.isShown || other.bearer === doer.bearer)
    return goAlong(story, doer, { where: goal ? where : (where ?? 'away'), anchor: goal, gait });

  const [quarry, chaser] = (verb.flees ? [doer, other] : [other, doer]).map(({ bearer }) => bearer) as [
    Body,
    Body,
  ];
  if (!verb.strolls) story.feel(quarry, 'scared', 3.5);
  // Two on all fours would be specks in a view of the whole course.
  if ([chaser, quarry].some(({ thing }) => thing.plan === 'biped')) story.coverage.holdBack();
  // Whoever has gone on ahead is caught up with, in single file.
  if (
    verb.strolls &&
    !verb.flees &&
    !goal &&
    (turn > 0 || (quarry.cameFrom && gapOnFloor(quarry.box, chaser.box) > 1.5))
  )
    return approach(story, chaser, quarry, 0.4 + turn * chaser.length * 0.9, {
      gait,
      leastSeconds: 1.8,
      side: quarry.heading && (-quarry.heading as Side),
    });
  if (where === 'away' && !goal) {
    const toward = sideOf(quarry.center, chaser.center);
    const isHot = chaser.isLiving || affords(chaser.thing, 'rolls') || isVehicle(chaser);
    const heels = standingAt(story, chaser, along(story, chaser, toward, 5), yawAtEase(chaser, toward));
    return story.together([quarry, ...(verb.flees ? [] : rest), ...(isHot ? [chaser] : [])], (body) => {
      if (body !== chaser)
        return goAlong(story, body, { where, anchor: chaser, gait: canFly(body) ? 'fly' : gait });
      story.wait(0.3);
      rouse(story, body);
      travel(story, body, heels, { gait, seconds: 1.6, ignores: quarry });
    });
  }
  if (goal || !(chaser.isLiving || isVehicle(chaser)) || !quarry.isLiving) {
    const side = sideOf(quarry.center, chaser.center);
    story.meanwhile(() => {
      if (goal) return goAlong(story, quarry, { where, anchor: goal, gait });
      // What has just been kicked or thrown is far enough ahead already.
      if (quarry === story.lastHandled && !quarry.isLiving) return;
      rouse(story, quarry);
      const { place } = destinationOf(story, quarry, undefined, undefined, undefined, side);
      if (affords(quarry.thing, 'glides') || affords(quarry.thing, 'flutters'))
        story.move(quarry, 2.2, place, { arc: chaser.height, ease: 'steady', turns: [0, 3, 0] });
      else travel(story, quarry, place, { gait });
    });
    story.wait(0.4);
    if (chaser.isLiving || isVehicle(chaser))
      approach(story, chaser, quarry.isShown ? quarry : goal!, 0.6, { gait, seconds: 1.6 });
    return;
  }
  story.together([quarry, chaser], (body) => rouse(story, body));
  const side = sideOf(quarry.center, chaser.center);
  const [x, , z] = along(story, quarry, side, 5.5);
  const lead = (quarry.length + chaser.length) / 2 + 0.5;
  const front = Math.min(z + 2.6, 1.6);
  story.together([quarry, chaser], (body, rank) => {
    const end = standingAt(
      story,
      body,
      [x - side * (9 - rank * lead), 0, front],
      yawAtEase(body, -side as Side),
    );
    const y = end.position[Y];
    story.wait(rank * 0.25);
    travel(story, body, freeSpot(story, body, end, rank ? undefined : chaser), {
      gait,
      via: [
        [x - side * 0.8, y, z],
        [x + side * 0.3, y, (z + front) / 2],
        [x - side * 0.8, y, front],
      ],
      seconds: verb.strolls ? 4 : 3,
      ignores: rank ? quarry : chaser,
    });
  });
};
