import { affords } from '../../../library/affordances.ts';
import { SIZES } from '../../../library/vocabulary/looks.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { hexOf } from '../../block/pieces.ts';
import { clamp } from '../../block/group.ts';
import { isA, modelOf, type Actor } from '../../cast/scene.ts';
import { restyle } from './restyle.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { fixOn, grasp, isPortable, mouthOf, ownPoint, pickUp } from '../hands.ts';
import { lengthAfterChange } from '../sizes.ts';
import { beside, contactOn, freeSpot, standingAt } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, settle } from '../travel.ts';
import { toil } from './strokes.ts';

const CHANGE_SECONDS = 1.5;
const BREATHS = [0.45, 0.75, 1.05, 1.35] as const;
const BUILD = { stages: [0.2, 0.45, 0.7, 1], seconds: 0.55 };
const GROWTH = { grow: 1.9, shrink: 0.45 };
const CHANGING_COLORS = ['orange', 'purple', 'green'] as const;
/** The longest side that anything grows to, in stage units. */
const LARGEST = 8;

export function recolor(story: Story, body: Body, { color }: Pick<Actor, 'color'>, seconds: number): void {
  if (color) body.cues.push({ kind: 'tint', tint: hexOf(color), from: story.now, to: story.now + seconds });
  story.wait(seconds);
}

export function resize(story: Story, body: Body, factor: number, seconds = CHANGE_SECONDS): void {
  const by = clamp(factor, 0.5 / body.length, Math.max(1.15, LARGEST / body.length));
  story.sound(by > 1 ? 'rise' : 'sink');
  story.coverage.needsStillness = true;
  story.coverage.holdBack();
  body.size *= by;
  const [x, y, z] = body.place.position;
  // What floats keeps the same share of itself under water.
  const position: Vec3 = y < 0 && !body.place.mount ? [x, y * by, z] : [x, y, z];
  const resized = { ...body.place, position, scale: body.place.scale * by };
  story.adjust(body, seconds, body.host ? resized : freeSpot(story, body, resized));
}

/** Swaps a body for one of another model, which takes over its place, its id and all that it carries. */
export function becomeForm(story: Story, body: Body, form: Actor): Body | undefined {
  const peer = story.bodies.find((other) => other !== body && other.isShown && isA(other.actor, 'person'));
  const length =
    peer && isA(form, 'person') && !isA(body.actor, 'person') ? peer.length : lengthAfterChange(body, form);
  const next = story.enlistUnseen(form, length, body.freePlace.position);
  if (!next) return undefined;
  const { host, bond } = body;
  const size = Math.max(body.length, next.length);
  story.sound('magic');
  story.puff('dust', body.center, size * 0.55, { color: '#ffffff' }, 0.25);
  story.puff('sparkles', body.center, size * 0.7, {}, 0.5);
  const yaw = next.isLiving === body.isLiving && !form.thing.flat ? body.yaw : next.figure.yaw;
  const isSupported = host !== undefined && !body.place.mount;
  const place = isSupported
    ? { ...body.place, yaw, scale: next.size }
    : standingAt(story, next, body.center, yaw);
  const [worn, held] = [story.guestsOf(body, 'worn'), story.guestsOf(body, 'held')];
  story.meanwhile(() => story.adjust(body, 0.3, { scale: 0 }, { ease: 'in', turns: [0, 1, 0] }));
  body.isGone = true;
  story.wait(0.2);
  story.move(next, 0, { ...place, scale: 0 });
  story.meanwhile(() =>
    story.move(next, 0.5, isSupported ? place : freeSpot(story, next, place), { ease: 'spring' }),
  );
  if (isSupported) Object.assign(next, { host, bond });
  settle(story, next);
  for (const garment of worn) story.meanwhile(() => fixOn(story, next, garment, 0.3));
  for (const item of held) story.meanwhile(() => grasp(story, next, item, 0.3));
  for (const bodies of story.members.values()) if (bodies.includes(body)) bodies[bodies.indexOf(body)] = next;
  story.coverage.favour(story.now, next, []);
  story.wait(0.6);
  return next;
}

/** Makes a body look as `form` does, by the gentlest change that will do. */
function transform(story: Story, body: Body, form: Actor): boolean {
  const was = body.actor;
  const isSameModel = modelOf(form) === modelOf(body.actor);
  if (!isSameModel && form.name === was.name && form.size === was.size && restyle(story, body, form))
    return true;
  if (!isSameModel) {
    story.pose(body, 'shiver', 0.6);
    story.wait(0.7);
    return becomeForm(story, body, form) !== undefined;
  }
  body.actor = form;
  const factor = (form.size ? SIZES[form.size] : 1) / (was.size ? SIZES[was.size] : 1);
  if (form.color !== was.color) story.sound('magic');
  if (factor === 1) recolor(story, body, form, CHANGE_SECONDS);
  else {
    if (form.color !== was.color) story.meanwhile(() => recolor(story, body, form, CHANGE_SECONDS));
    resize(story, body, factor > 1 ? Math.max(factor, GROWTH.grow) : Math.min(factor, GROWTH.shrink));
  }
  return true;
}

/** Has a body grow from nothing: where it is or, if it is given one, in front of its finder. */
export function appear(story: Story, body: Body, seconds: number, finder?: Body): void {
  const own = { ...body.place, scale: body.place.mount ? body.size / body.host!.size : body.size };
  const whole = finder
    ? freeSpot(story, body, { ...beside(story, body, finder, finder.yaw < 0 ? -1 : 1), yaw: body.figure.yaw })
    : own;
  story.adjust(body, 0, { ...whole, scale: 0 });
  story.sound('magic');
  story.adjust(body, seconds, whole, { ease: seconds > 1 ? 'steady' : 'spring' });
  story.meanwhile(() => {
    story.wait(-seconds);
    story.puff(seconds > 1 ? 'dust' : 'sparkles', body.center, body.length * 0.55, {}, seconds * 0.7);
  });
  body.isGone = false;
  settle(story, body);
}

/** Starts a balloon small at the mouth, and fills it a breath at a time. */
function blowUp(story: Story, blower: Body, balloon: Body): void {
  pickUp(story, blower, balloon);
  const { place } = balloon;
  story.adjust(balloon, 0.2, { scale: place.scale * BREATHS[0] });
  for (const share of BREATHS.slice(1)) {
    story.gesture(blower, 'blow', 0.8);
    story.aim(blower, 'hand', ownPoint(blower, 0.05, 0.42, 0.34), 0.8, true);
    story.wait(0.3);
    story.sound('wind');
    story.puff('air', mouthOf(blower), 0.5, { toward: balloon.center }, 0.3);
    story.adjust(balloon, 0.5, { scale: place.scale * share });
  }
  balloon.size *= BREATHS.at(-1)!;
}

/** Has what is built rise from its footings, a stage at a time. */
function raise(story: Story, body: Body): void {
  const scale = body.place.mount ? body.size / body.host!.size : body.size;
  story.adjust(body, 0, { scale, squash: [1, 0.01, 1] });
  body.isGone = false;
  for (const height of BUILD.stages) {
    story.adjust(
      body,
      BUILD.seconds * 0.4,
      { squash: height < 1 ? [1, height, 1] : undefined },
      { ease: 'spring' },
    );
    story.puff('dust', body.center, body.length * 0.35);
    story.wait(BUILD.seconds * 0.6);
  }
}

export const change: Event<'change'> = (story, { verb, doer, what, rest, form, to, from }) => {
  const subject = what ?? doer;
  if (!subject) return 'impossible';
  const maker = doer !== subject && doer?.isLiving ? doer : undefined;
  if (maker && verb.by === 'grow' && affords(subject.thing, 'buoyant') && isPortable(subject, maker))
    return blowUp(story, maker, subject);
  if (maker) {
    // What is not there yet still has its place.
    const { scale } = subject.place;
    subject.place = { ...subject.place, scale: scale || subject.size };
    approach(story, maker, subject, 0.05);
    const spot = contactOn(subject, maker);
    story.coverage.favour(story.now, undefined, [maker, subject]);
    subject.place = { ...subject.place, scale };
    story.meanwhile(() => toil(story, maker, 'pound', spot, BUILD.seconds * BUILD.stages.length + 0.3));
    story.wait(0.3);
  }
  let isShown = true;
  story.together([subject, ...rest], (body) => {
    if (verb.by === 'vanish') {
      story.wait(0.4);
      story.sound('magic');
      story.puff('dust', body.center, body.length * 0.55, { color: '#ffffff' });
      story.puff('sparkles', body.center, body.length * 0.6);
      story.adjust(body, 0.35, { scale: 0 }, { ease: 'in' });
      body.isGone = true;
      return;
    }
    const source = [to, from].find((each) => each?.isShown && !body.host);
    if (!body.isShown && source) return appear(story, body, 0.6, source);
    if (!body.isShown && verb.by === 'build') return raise(story, body);
    if (!body.isShown) return appear(story, body, verb.by === 'appear' || verb.by === 'become' ? 0.6 : 1.6);
    if (form) isShown = transform(story, body, form);
    else if (verb.by === 'recolor') for (const color of CHANGING_COLORS) recolor(story, body, { color }, 0.7);
    else if (verb.by === 'grow' || verb.by === 'shrink') resize(story, body, GROWTH[verb.by]);
    else {
      story.puff('sparkles', body.center, body.length * 0.6, {}, 0.8);
      story.gesture(body, 'thump', 0.6);
      story.wait(1.2);
      isShown = verb.by !== 'become';
    }
  });
  return isShown ? undefined : 'gesture';
};
