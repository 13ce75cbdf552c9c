import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import { X, Y } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { hasHands, holds, isPortable, mouthOf, pickUp, setDown } from '../hands.ts';
import { along, contactOn, hasFront, roomySide, sideOf, standingAt, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { isMount } from '../travel.ts';
import { isAirborne } from '../waterline.ts';
import { suffer } from './blows.ts';
import { flight } from './flight.ts';
import { wring } from './wring.ts';
import { deliver } from './deliver.ts';

/** Anything smaller is squeezed in the hand. */
const SQUEEZED_METRES = 0.3;
/** A crash throws the rider off anything shorter. */
const OPEN_MOUNT_METRES = 2.3;
const PECKS = { count: 5, seconds: 0.45 };

function rebound(story: Story, body: Body, side: Side): void {
  const distance = affords(body.thing, 'surges') ? 3 : affords(body.thing, 'rolls') ? 1.6 : 0.8;
  const position = along(story, body, side, distance);
  const drops = !hasFront(body) && isAirborne(body);
  story.gesture(body, 'flinch', 0.6);
  story.move(
    body,
    0.3 + distance * 0.2,
    drops ? standingAt(story, body, position, body.yaw) : { ...body.place, position },
    { arc: 0.3, ease: drops ? 'in' : 'out' },
  );
  if (body.thing.plan === 'wheeled')
    story.puff('smoke', add(body.center, [-side * body.length * 0.3, 0.3, 0]), 1.1, {}, 1.2);
}

function peckAtGround(story: Story, doer: Body): void {
  const [x, , z] = mouthOf(doer);
  story.play(doer, 'eat', PECKS.count * PECKS.seconds);
  for (let peck = 0; peck < PECKS.count; peck++) {
    story.pose(doer, 'stoop', PECKS.seconds / 2, { blend: 0.12 });
    story.puff('crumbs', [x + (x - doer.center[X]) * 0.4, doer.box.min[Y] + 0.15, z], 0.8);
    story.sound('click');
    story.wait(PECKS.seconds);
  }
}

export const strike: Event<'strike'> = (story, { verb, doer, what, rest, to, tool, turn, where }) => {
  const target = what ?? to;
  const victims = target ? [target, ...rest] : [];
  if (!doer || (!target && (verb.reflexive ?? (!doer.isLiving && verb.leaves !== 'flinch')))) {
    const sufferers = target ? victims : [doer!];
    if (story.guestsOf(sufferers[0]!, 'on').length > 0 && !affords(sufferers[0]!.thing, 'rooted'))
      return suffer(story, sufferers[0]!, 'topple', roomySide(sufferers[0]!));
    if (sufferers[0]!.isFallen && turn > 0) return;
    return story.together(sufferers, (body) => {
      story.pose(body, 'shiver', 0.45);
      story.wait(0.5);
      suffer(story, body, verb.leaves, roomySide(body));
    });
  }
  if (!target && verb.by === 'mouth') return peckAtGround(story, doer);
  if (!target) {
    story.gesture(doer, verb.by === 'hand' ? 'swipe' : 'thump', 0.9);
    story.wait(0.45);
    story.puff('stars', add(doer.center, [0, -doer.height * 0.2, 0]), 0.9);
    story.sound('hit');
    return story.wait(0.5);
  }
  const isSentFlying =
    isOneOf(where, ['up', 'away', 'across']) &&
    !affords(target.thing, 'rooted') &&
    target.length < doer.length * 1.6;
  const isBatted =
    verb.leaves === 'flinch' && (isSentFlying || (affords(target.thing, 'bounces') && doer.isLiving));
  const isWrung =
    verb.leaves === 'flatten' ||
    (!isBatted && what && to && isOneOf(where, ['into', 'onto', 'over', 'above']));
  if (
    isWrung &&
    verb.by === 'hand' &&
    !tool &&
    hasHands(doer) &&
    target.thing.metres < SQUEEZED_METRES &&
    !target.isLiving
  )
    return wring(story, doer, target, what && to);
  const isWheeled = doer.bond === 'riding' && !doer.bearer.isLiving && isMount(doer.bearer) && !tool;
  const by = (doer.isLiving && !isWheeled) || verb.by === 'breath' ? verb.by : 'body';
  if (holds(doer, target) && !hasHands(doer)) setDown(story, target);
  if (tool && doer.isLiving && isPortable(tool, doer)) pickUp(story, doer, tool);
  deliver(story, doer, target, by);
  const side = sideOf(target.center, doer.center);
  if (by !== 'breath')
    story.puff(
      affords(doer.thing, 'surges') ? 'water' : 'stars',
      contactOn(target, doer),
      by === 'body' ? 1.5 : 1,
    );
  if (by !== 'breath') story.sound(by === 'body' && doer.thing.metres > 1.5 ? 'crash' : 'hit');
  const isUnseated = by === 'body' && doer.bond === 'riding' && doer.bearer.thing.metres < OPEN_MOUNT_METRES;
  if (by === 'body') story.meanwhile(() => rebound(story, doer.bearer, -side as Side));
  if (isUnseated) story.meanwhile(() => suffer(story, doer, 'topple', -side as Side));
  if (isBatted)
    return flight(
      story,
      target,
      doer,
      { to: what && to, where: where ?? (what && to ? undefined : side < 0 ? 'left' : 'right') },
      2,
    );
  // Several who strike one target leave one mark.
  if (turn > 0 && target.place.tilt) return story.wait(0.5);
  story.together(victims, (victim, index) => {
    story.wait(index * 0.12);
    suffer(story, victim, verb.leaves, side);
  });
};
