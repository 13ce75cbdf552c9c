import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { VerbOf } from '../../../library/verbs/verb.ts';
import type { Body } from '../body.ts';
import type { Event, Outcome } from '../deed.ts';
import { hasHands, holds, isPortable, mouthOf, pickUp, pushAt } from '../hands.ts';
import { isClear, isVessel } from '../hollows.ts';
import { contactOn } from '../spots.ts';
import { GLOWS, hasPose, isDarkWhenOff, isIn, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach, turnToUs } from '../travel.ts';
import { callOut } from './calls.ts';
import { aloneOnStage, closeInOn } from './close-up.ts';
import { burn } from './burn.ts';

/** The share of its light that a set keeps in the dark, with its lamp out, and with its only light out. */
const GLOOM = { dark: 0.3, lampOut: 0.55, alone: 0.4 };
const FADE_SECONDS = 1.2;
const CROWD = 3;

const shines = (body: Body): boolean =>
  !hasPose(body, 'on') ||
  (!affords(body.thing, 'liquid') && body.thing.parts.some(({ glow = 0 }) => glow > 0.5));
const isLamp = ({ thing }: Body): boolean => affords(thing, 'lights');

/** Fades the whole set up or down. One that is first brightened has been dark from the start. */
function relight(story: Story, state: 'on' | 'off', gloom: number, seconds: number): void {
  // A lamp among a crowd does not keep them all in the dark until its turn.
  if (state === 'on' && story.dimmings.length === 0 && story.members.size > CROWD) return;
  if (state === 'on' && story.dimmings.length === 0) story.dimmings.push({ from: -2, to: -1, level: gloom });
  story.dimmings.push({ from: story.now, to: story.now + seconds, level: state === 'on' ? 1 : gloom });
}

function flip(story: Story, body: Body, state: VerbOf<'switch'>['state']): Outcome {
  const top = add(body.center, [0, body.height * 0.3, 0]);
  if (state === 'ring') {
    story.sound('bell');
    story.pose(body, 'rattle', 1.2);
    story.puff('notes', top, 1, {}, 1);
    return story.wait(1.3);
  }
  // What is alone, and only shines, is the scene's light.
  const isAlone = aloneOnStage(story).includes(body) && shines(body);
  if (state === 'on') story.puff('sparkles', top, Math.min(1, body.length * 0.35));
  if (state === 'off' && body.thing.bones?.flame) story.puff('smoke', top, 0.6, {}, 1);
  if (
    (state === 'on' || state === 'off') &&
    (isAlone || (hasPose(body, state) ? isLamp(body) : isDarkWhenOff(body)))
  )
    relight(story, state, isAlone ? GLOOM.alone : GLOOM.lampOut, 0.5);
  // What would stick out of a shut lid is put out of sight.
  for (const guest of state === 'shut' && hasPose(body, state) ? story.guestsOf(body, 'in') : [])
    if (
      guest.length > body.length * 0.6 ||
      (!guest.isLiving && !isClear(body) && (isVessel(body) || body.thing.sockets?.inside?.bone))
    )
      story.meanwhile(() => story.adjust(guest, 0.4, { scale: 0 }));
  // What is small enough to have been lying in there is seen as it opens.
  for (const guest of state === 'open' && body.thing.sockets?.inside ? story.guestsOf(body, 'in') : [])
    if (!guest.isShown && !guest.isLiving)
      story.meanwhile(() => {
        story.wait(0.3);
        story.adjust(guest, 0.3, { scale: guest.size * Math.min(1, (body.length * 0.5) / guest.length) });
      });
  // A peacock's tail is spread to be seen.
  if (state === 'open' && body.isLiving && hasPose(body, state)) turnToUs(story, body);
  // A blender does not run with its lid up.
  if (state === 'on' && isIn(body, 'open') && hasPose(body, 'empty')) setState(story, body, 'shut');
  if (hasPose(body, state)) return setState(story, body, state);
  if (state !== 'on' && state !== 'off') {
    story.gesture(body, 'thump', 0.5);
    story.sound('creak');
    story.wait(0.6);
    return 'gesture';
  }
  body.cues.push({ kind: 'tint', tint: GLOWS[state], from: story.now, to: story.now + 0.8 });
  story.wait(0.8);
}

export const switchIt: Event<'switch'> = (story, { verb, beat, doer, what, rest, to, tool }) => {
  const target = what ?? (doer?.isLiving ? (to ?? doer) : (doer ?? to));
  if (!target) {
    if (verb.state !== 'on' && verb.state !== 'off') return 'impossible';
    story.wait(0.6);
    relight(story, verb.state, GLOOM.dark, FADE_SECONDS);
    return story.wait(FADE_SECONDS);
  }
  if (doer && doer !== target) {
    if (tool && isPortable(tool, doer)) pickUp(story, doer, tool, target);
    const isHandheld =
      verb.state !== 'off' &&
      rest.length === 0 &&
      hasHands(doer) &&
      target.thing.sockets?.grip &&
      !target.thing.sockets.inside &&
      !target.host;
    if (isHandheld && isPortable(target, doer)) pickUp(story, doer, target, tool);
    if (!holds(doer, target) && (doer.isLiving || !doer.host))
      approach(story, doer, target, hasHands(doer) ? 0.15 : -0.1);
    if (verb.state === 'off' && target.thing.bones?.flame && doer.isLiving && !tool) {
      story.gesture(doer, 'blow', 1.2);
      story.wait(0.4);
      story.puff('air', mouthOf(doer), 0.8, { toward: target.center }, 0.4);
      story.wait(0.35);
    } else if (holds(doer, target)) story.aim(doer, 'other hand', target.center, 0.9);
    else pushAt(story, doer, contactOn(target, doer), 1.1);
  } else {
    if (verb.state === 'on' || verb.state === 'off') closeInOn(story, target);
    story.wait(0.4);
  }
  if (verb.state === 'ring') callOut(story, target.bearer, beat, 1.8);
  const outcomes: Outcome[] = [];
  story.together([target, ...rest], (body) => {
    const catchesFire =
      verb.state === 'on' && !hasPose(body, 'on') && body.thing.category === 'plant' && doer !== body;
    if (verb.flickers && hasPose(body, 'on')) {
      for (const state of ['on', 'off', 'on', 'off'] as const) setState(story, body, state);
    }
    if (catchesFire) burn(story, body, 1.6);
    else outcomes.push(flip(story, body, verb.state));
  });
  story.wait(0.7);
  return outcomes[0];
};
