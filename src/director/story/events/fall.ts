import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import { X, Y } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { roomySide, sideOf } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, isMount, touchDown } from '../travel.ts';
import { hasBrink, isTerrain, type Route } from '../ways.ts';
import { suffer } from './blows.ts';
import { isThin, topple } from './damage.ts';
import { STEP } from './go-along.ts';
import { go } from './go.ts';
import { plummet } from './plummet.ts';
import { traverse } from './terrain.ts';

/** Anything thin that is longer only falls flat where it is. */
const PHONE_METRES = 0.2;

/** Whether what a body falls on or over is something to trip on, and no place to end up. */
const isStumblingBlock = (body: Body, { where, anchor }: Route): boolean =>
  body.isLiving &&
  anchor !== undefined &&
  where !== 'into' &&
  (where === 'over' || anchor.height < body.height * 0.2) &&
  anchor.length < body.length &&
  !affords(anchor.thing, 'liquid');

/** A tree or a tower comes down where it stands. */
function keelOver(story: Story, body: Body, { where, anchor }: Route): void {
  const side = anchor ? sideOf(anchor.center, body.center) : where === 'into' ? 1 : roomySide(body);
  topple(story, body, side);
  const isWet = anchor ? affords(anchor.thing, 'liquid') : where === 'into' && story.hasWater;
  if (!isWet) return;
  story.puff('water', add([body.center[X], 0.2, body.center[2]], [side * body.height * 0.3, 0, 1]), 2);
  story.sound('splash');
}

/** Something large comes down on somebody, who is flattened under it. */
function crush(story: Story, body: Body, victim: Body): void {
  story.feel(victim, 'scared', 1);
  const position = add(victim.freePlace.position, [0, victim.height * 0.25, -body.length * 0.25]);
  story.move(body, 0.7, { ...body.place, position, aloft: undefined }, { ease: 'in' });
  story.sound('crash');
  story.meanwhile(() => suffer(story, victim, 'flatten', 1));
  touchDown(story, body);
  story.wait(0.5);
}

function drop(story: Story, body: Body, route: Route): void {
  const { where, anchor } = route;
  const land = isTerrain(body.host) ? body.host : undefined;
  if (land && hasBrink(land)) traverse(story, body, land, 'over');
  const mount =
    body.host && isMount(body.host) && !anchor && isOneOf(where, [undefined, 'over', 'down'])
      ? body.host
      : undefined;
  // A rider that falls over brings its bicycle down too.
  if (mount && !mount.isLiving) {
    story.meanwhile(() => topple(story, mount, 1));
    story.wait(0.55);
  }
  const isUp = body.host !== undefined || body.freePlace.position[Y] > STEP;
  const trips = !isUp && isStumblingBlock(body, route);
  if (trips) approach(story, body, anchor!, -0.6, { ignores: anchor });
  else if (body.isLiving && !isUp && anchor?.isShown) approach(story, body, anchor, 0.1);
  story.gesture(body, 'flinch', 0.5);
  story.feel(body, 'surprised', 1.6);
  story.wait(0.25);
  if (!isUp && affords(body.thing, 'rooted')) return keelOver(story, body, route);
  if (anchor?.isLiving && isUp && body.length > anchor.length) return crush(story, body, anchor);
  if (trips) return topple(story, body, body.yaw < 0 ? -1 : 1);
  // What only tips over stays on its table.
  if (
    body.bond === 'on' &&
    !anchor &&
    !land &&
    (where === 'over' || (!where && isThin(body) && body.thing.metres > PHONE_METRES))
  )
    return topple(story, body, roomySide(body), true);
  const isIntoWater = where === 'into' && story.hasWater;
  if (land && !hasBrink(land)) traverse(story, body, land, 'down', 'roll');
  if (anchor || isIntoWater || (isUp && (body.host || !land)))
    plummet(story, body, where, anchor, land || isIntoWater ? 1 : undefined);
  const isStanding = !body.host && !body.isFallen && !body.place.aloft && !body.keeps('ruin');
  if (isStanding && (!isUp || body.isLiving)) topple(story, body, roomySide(body));
}

export const fall: Event<'go'> = (story, deed) => go(story, deed, drop);
