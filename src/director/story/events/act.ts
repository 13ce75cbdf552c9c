import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Action, Gesture } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { freeArms, hasHands, mouthOf, ownPoint, reachFor } from '../hands.ts';
import { contactOn, sideOf } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, face, rouse, settle, turnToUs } from '../travel.ts';
import { callOut } from './calls.ts';
import { flinch } from './flinch.ts';
import { appear } from './forms.ts';
import { goAlong, vehicleOf } from './go-along.ts';
import { tend } from './tend.ts';
import { assume } from './postures.ts';
import { isAirborne } from '../waterline.ts';
import { affords } from '../../../library/affordances.ts';

const ACT_SECONDS = 2.3;
const SIDE_ON = 82;

/** Acts that are added to a stance, where the rest take its place. */
const LAYERED: (Action | Gesture)[] = [
  'peer',
  'search',
  'point',
  'nod',
  'refuse',
  'flap',
  'wag',
  'shiver',
  'chew',
];
const MADE_ONCE: (Action | Gesture)[] = ['stretch', 'flinch', 'lunge'];
/** Acts of several moves, which take longer. */
const ROUTINES: (Action | Gesture)[] = ['breakdance', 'yoga'];
const ROUTINE_SECONDS = 6;
/** Acts that need the legs, and so cannot be done sitting down. */
const ON_FOOT: (Action | Gesture)[] = ['dance', 'fight', 'cheer', 'bow', 'stretch', ...ROUTINES];

const WITH_THE_ARMS: (Action | Gesture)[] = ['wave', 'clap', 'point', ...ON_FOOT];

/** Turns a body side on, and marks the air that its tail beats. */
function showTail(story: Story, body: Body): void {
  if (!body.place.mount) story.adjust(body, 0.25, { yaw: body.yaw < 0 ? -SIDE_ON : SIDE_ON });
  const { min, max } = boundsOf(body.thing);
  story.feel(body, 'happy', ACT_SECONDS);
  story.puff('noise', body.pointOf([0, max[Y] * 0.7, min[Z]]), 0.9, {}, ACT_SECONDS - 0.3);
}

function brawl(story: Story, pair: [Body, Body]): void {
  for (const body of pair) story.feel(body, 'angry', ACT_SECONDS + 0.6);
  if (pair[1].isLiving) story.play(pair[1], 'fight', ACT_SECONDS);
  story.meanwhile(() => {
    for (let blow = 0; blow < 3; blow++) {
      const [hitter, victim] = blow % 2 && pair[1].isLiving ? [pair[1], pair[0]] : pair;
      story.wait(0.5);
      story.puff('stars', contactOn(victim, hitter), 0.8);
      story.sound('hit');
      story.gesture(victim, 'flinch', 0.5);
    }
  });
}

export const act: Event<'act'> = (story, { verb, beat, doer, what, to, from, tool, where }) => {
  const body = doer ?? what;
  if (!body) return 'impossible';
  const { motion, stuff } = verb;
  if (what && !what.isShown && !what.host && verb.reveals) appear(story, what, 0.4);
  const other = [motion === 'fight' ? from : undefined, what, to, tool].find(
    (each) => each?.isShown && each !== body,
  );
  // A doctor listens to a chest, and looks at a throat, from close by.
  if (beat.part && other?.isLiving && hasHands(body))
    return tend(story, body, other, { part: beat.part, seconds: ACT_SECONDS });
  const isFright = motion === 'roar' && !stuff;
  const looksIn =
    motion === 'idle' &&
    (isOneOf(where, ['into', 'under', 'through']) ||
      (other && where !== 'behind' && affords(other.thing, 'reflects'))) &&
    !isOneOf(beat.does, ['wait', 'stay', 'remain', 'stop']);
  // Nobody waits on top of a spade.
  const leansOn = motion === 'idle' && where === 'onto' && other?.thing.sockets?.grip !== undefined;
  if (isOneOf(motion, ON_FOOT) && (!body.host || body.keeps('stance') === 'sit')) rouse(story, body);
  else if (body.keeps('stance') === 'sleep' && motion !== 'idle' && !body.shelter) {
    if (body.host && body.thing.plan === 'biped') assume(story, body, 'sit');
    else settle(story, body);
  }
  if (isOneOf(motion, WITH_THE_ARMS) && hasHands(body)) freeArms(story, body, ACT_SECONDS);
  // A flier comes down to where it can be hit.
  if (other && motion === 'fight' && isAirborne(other) && !isAirborne(body))
    story.adjust(other, 0.6, { position: [other.center[X], 0.3, other.center[Z]] });
  if (
    other &&
    to === other &&
    !verb.standIn &&
    !looksIn &&
    !leansOn &&
    isOneOf(where, ['onto', 'into', 'under', 'round', 'behind', 'front', 'through'])
  )
    goAlong(story, body, { where, anchor: to });
  else if (
    other &&
    (verb.where === 'to' ||
      looksIn ||
      motion === 'swipe' ||
      isFright ||
      verb.standIn ||
      motion === 'fight' ||
      other === tool)
  )
    approach(story, body, other, motion === 'dance' ? 0.6 : looksIn && where ? -0.1 : 0.2);
  else if (other) face(story, body, other.center);
  else if (motion === 'float' && where) return goAlong(story, body, { where, gait: 'fly' });
  else if (motion === 'float' && !body.place.aloft) return goAlong(story, body, { where: 'up', gait: 'fly' });
  // From the front, a bow is only the top of a head.
  else if (motion === 'bow') face(story, body, add(body.center, [body.yaw < 0 ? -1 : 1, 0, 0]));
  else turnToUs(story, motion === 'wave' ? vehicleOf(body) : body);
  if (isFright) turnToUs(story, body);
  if (looksIn && where) story.pose(body, where === 'under' ? 'stoop' : 'lean', 1.6);
  if (other) story.aim(body, 'head', other.center, ACT_SECONDS);
  if (other && motion === 'point') story.aim(body, 'hand', other.center, ACT_SECONDS);
  if (other && verb.standIn)
    story.meanwhile(() => reachFor(story, body, contactOn(other, body), ACT_SECONDS - 0.3));
  if (other && motion === 'fight') {
    face(story, other, body.center);
    brawl(story, [body, other]);
  }
  if (motion === 'wag') showTail(story, body);

  if (other?.isLiving && motion === 'dance') story.play(other, motion, ACT_SECONDS);
  if (other && motion === 'roar') {
    story.pose(other, 'shiver', ACT_SECONDS);
    if (isFright) story.meanwhile(() => flinch(story, other, sideOf(other.center, body.center)));
    story.feel(other, 'scared', ACT_SECONDS + 0.6);
  }
  if (motion === 'clap')
    story.puff(
      'noise',
      body.pointOf(ownPoint(body, 0, 0.42, 0.35)),
      body.height * 0.3,
      {},
      ACT_SECONDS - 0.3,
    );
  if (motion === 'roar') story.sound('roar');
  if (stuff) {
    const mouth = mouthOf(body);
    const toward = stuff === 'noise' ? add(mouth, [sideOf(mouth, body.center) * 1.8, 0.5, 0.4]) : undefined;
    story.puff(stuff, add(mouth, [0, 0.2, 0.2]), 1.1, { toward }, ACT_SECONDS - 0.5);
  }
  callOut(story, body, beat, ACT_SECONDS);
  if (isOneOf(motion, ROUTINES)) {
    story.gesture(body, motion, ROUTINE_SECONDS);
    return story.wait(ROUTINE_SECONDS);
  }
  if (isOneOf(motion, MADE_ONCE)) story.gesture(body, motion, motion === 'flinch' ? 0.8 : ACT_SECONDS);
  else if (isOneOf(motion, LAYERED)) story.pose(body, motion, ACT_SECONDS);
  else if (motion === 'preen') return tend(story, body, body, { part: 'hand', seconds: ACT_SECONDS + 0.5 });
  else if (motion !== 'idle')
    story.play(body, motion, ACT_SECONDS, {
      once: motion === 'bow' || undefined,
      upper: body.thing.plan === 'biped' && body.keeps('stance') !== undefined,
    });
  story.wait(motion === 'idle' ? 1.2 : ACT_SECONDS);
};
