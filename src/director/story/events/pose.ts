import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import { isOneOf } from '../../one-of.ts';
import type { Event } from '../deed.ts';
import { freeHold } from '../hands.ts';
import { approach, rouse, settle, wriggleOut } from '../travel.ts';
import { board } from './board.ts';
import { topple } from './damage.ts';
import { goAlong } from './go-along.ts';
import { assume } from './postures.ts';

export const pose: Event<'pose'> = (story, { verb, doer, what, to, where }) => {
  const body = doer ?? what;
  if (!body) return 'impossible';
  const { posture } = verb;
  const seat = [to, what].find((each) => each?.isShown && each !== body);
  if (posture === 'stand') {
    const sleeper = what && what !== body && what.isLiving ? what : body;
    if (sleeper !== body) approach(story, body, sleeper, 0.1);
    const wasAsleep = sleeper.keeps('stance') === 'sleep';
    if (seat && sleeper === body && seat !== body.host)
      return goAlong(story, body, { where: where ?? 'onto', anchor: seat });
    const isOnItsFeet =
      sleeper.bond === 'on' && (!sleeper.isLiving || (!verb.rises && !sleeper.keeps('stance')));
    // One that wakes up on something is still on it.
    const staysUp = wasAsleep && seat !== undefined && seat === sleeper.host;
    if (staysUp && sleeper.thing.plan === 'biped') assume(story, sleeper, 'sit');
    else if (staysUp) settle(story, sleeper);
    else if (!isOnItsFeet) rouse(story, sleeper, undefined, !seat || seat !== body.host);
    if (wasAsleep) story.gesture(sleeper, 'stretch', 1.2);
    return story.wait(wasAsleep ? 1.2 : 0.4);
  }
  if (posture === 'sleep') freeHold(story, body);
  if (body.shelter && posture !== 'sleep' && posture !== 'lie') wriggleOut(story, body, 1);
  // Whoever sits up is first seen lying.
  if (verb.rises && body.keeps('stance') !== 'sleep' && !body.isFallen && !body.host) {
    assume(story, body, 'lie');
    story.wait(0.5);
  }
  const path = where ?? 'onto';
  if (seat && seat !== body.host) {
    const isChair =
      posture === 'sit' &&
      seat.thing.sockets?.seat &&
      body.thing.plan === 'biped' &&
      isOneOf(path, ['onto', 'into']);
    if (isChair) return board(story, body, seat);
    const isBed = path === 'into' && seat.thing.category === 'furniture' && seat.thing.sockets?.top;
    goAlong(story, body, { where: isBed ? 'onto' : path, anchor: seat });
  } else if (body.place.aloft && !body.host && body.place.position[1] > 0 && story.setting !== 'underwater')
    goAlong(story, body, { where: 'down', gait: 'walk' });
  const couch = body.bond === 'riding' && body.host!.thing.category === 'furniture' ? body.host : undefined;
  if (posture === 'lie' && couch && couch.length > body.length) {
    const position = couch.pointOf(couch.thing.sockets!.seat!.at);
    story.attach(body, 'on', couch, 0.3, { position, yaw: couch.yaw, scale: body.size });
  }
  if (body.isLiving) assume(story, body, posture);
  else if (posture === 'lie' && !affords(body.thing, 'rooted')) topple(story, body, -1, true);
  else story.adjust(body, 0.6, { squash: [1.06, 0.85, 1.06] });
  const overFace = body.bond === 'riding' ? body.height * 0.3 : 0;
  if (posture === 'sleep')
    story.puff('snores', add(body.center, [0.3 + overFace, overFace, 0.3]), body.length * 0.36, {}, 1.6);
  story.wait(posture === 'sleep' ? 1.3 : 0.5);
};
