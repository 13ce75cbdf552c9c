import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import { SIZES } from '../../../library/vocabulary/looks.ts';
import type { Vec3 } from '../../../screenplay/space.ts';
import { isA, modelOf, type Actor } from '../../cast/scene.ts';
import { enclose } from '../../block/group.ts';
import { aloneOnStage, closeInOn, fillFrame } from './close-up.ts';
import { colorOf, remove } from './damage.ts';
import { restyle } from './restyle.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { isPortable, mouthOf, ownPoint, pickUp } from '../hands.ts';
import { contactOn, hovers } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, canFly, settle } from '../travel.ts';
import { appear, recolor } from './forms.ts';
import { becomeForm } from './become.ts';
import { CHANGE_SECONDS, resize } from './resize.ts';
import { toil } from './strokes.ts';

const BREATHS = [0.45, 0.75, 1.05, 1.35] as const;
const BUILD = { stages: [0.2, 0.45, 0.7, 1], seconds: 0.55 };
const GROWTH = { grow: 2.3, shrink: 0.42 };
const MELT_SECONDS = 2.2;
const CHANGING_COLORS = ['orange', 'purple', 'green'] as const;

/** One that is alone fills the frame at its largest. */
function changeSize(story: Story, body: Body, factor: number): void {
  const [{ box }, { now }] = [body, story];
  const isAlone = aloneOnStage(story).length === 1;
  resize(story, body, factor);
  if (!isAlone) return;
  story.meanwhile(() => {
    story.now = now;
    fillFrame(story, enclose([box, body.box]));
  });
}

/** Sinks down as a pool spreads out from under it. */
function meltInto(story: Story, body: Body, form: Actor): boolean {
  const pool = story.enlistUnseen(form, body.length * 1.2, body.freePlace.position);
  if (!pool) return false;
  const { host, bond } = body;
  if (isA(body.actor, 'food')) pool.figure.tint ??= colorOf(body);
  story.sound('sink');
  story.feel(body, 'sad', MELT_SECONDS);
  story.meanwhile(() => story.adjust(pool, MELT_SECONDS, { scale: pool.size }, { ease: 'steady' }));
  story.adjust(body, MELT_SECONDS, { squash: [1.2, 0.2, 1.2] }, { ease: 'steady' });
  remove(story, body, 0.3);
  story.members.get(form.id ?? '')?.push(Object.assign(pool, { host, bond }));
  return true;
}

/** Has one that has just changed be a crowd, which swirls out from where it is. */
function multiply(story: Story, first: Body, count: number, reach: number): void {
  const { position } = first.freePlace;
  const others = Array.from(
    { length: count - 1 },
    (_, turn) => story.enlistUnseen(first.actor, first.length, position, turn + 1) ?? [],
  ).flat();
  const isLight =
    hovers(story, first) ||
    canFly(first) ||
    affords(first.thing, 'flutters') ||
    affords(first.thing, 'buoyant');
  story.members.get(first.actor.id ?? '')?.push(...others);
  story.coverage.holdBack();
  story.wait(-0.6);
  story.together([first, ...others], (body, turn) => {
    const pointAt = (share: number): Vec3 =>
      add(
        position,
        [
          Math.sin(turn * 2.4 + share * 4) * share,
          isLight ? 0.15 + (turn / count) * 0.9 : 0,
          Math.cos(turn * 2.4 + share * 4) * share * 0.5,
        ],
        reach * 0.8,
      );
    const place = {
      ...body.freePlace,
      position: pointAt(1),
      scale: body.size * 0.5,
      aloft: isLight || undefined,
    };
    body.size = place.scale;
    story.move(body, 2, place, { via: [0.25, 0.5, 0.75].map(pointAt), ease: 'out', turns: [0, 1, 0] });
    settle(story, body);
  });
}

/** Makes a body look as `form` does, by the gentlest change that will do. */
function transform(story: Story, body: Body, form: Actor): boolean {
  const was = body.actor;
  const isSameModel = modelOf(form) === modelOf(body.actor);
  if (!isSameModel && form.name === was.name && form.size === was.size && restyle(story, body, form))
    return true;
  if (!isSameModel && affords(form.thing, 'shallow')) return meltInto(story, body, form);
  if (!isSameModel) {
    story.pose(body, 'shiver', 0.6);
    story.wait(0.7);
    const next = becomeForm(story, body, form);
    if (next && was.count === 1 && form.count > 1) multiply(story, next, form.count, body.length);
    return next !== undefined;
  }
  body.actor = form;
  const factor = (form.size ? SIZES[form.size] : 1) / (was.size ? SIZES[was.size] : 1);
  if (form.color !== was.color) story.sound('magic');
  if (factor === 1) {
    closeInOn(story, body);
    recolor(story, body, form, CHANGE_SECONDS);
  } else {
    if (form.color !== was.color) story.meanwhile(() => recolor(story, body, form, CHANGE_SECONDS));
    changeSize(story, body, factor > 1 ? Math.max(factor, GROWTH.grow) : Math.min(factor, GROWTH.shrink));
  }
  return true;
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
    if (body.keeps('ruin') && !form) {
      story.sound('magic');
      story.puff('sparkles', body.center, body.length * 0.6, {}, 0.8);
      body.keep('ruin', story.now + 0.4);
      return story.wait(1.3);
    }
    const source = [to, from].find((each) => each?.isShown && !body.host);
    if (!body.isShown && source) return appear(story, body, 0.6, source);
    if (!body.isShown && verb.by === 'build') return raise(story, body);
    if (!body.isShown) story.coverage.holdBack();
    if (!body.isShown) return appear(story, body, verb.by === 'appear' || verb.by === 'become' ? 0.6 : 1.6);
    if (form)
      isShown = transform(story, body, form.members?.find(({ name }) => name === body.actor.name) ?? form);
    else if (verb.by === 'recolor') for (const color of CHANGING_COLORS) recolor(story, body, { color }, 0.7);
    else if (verb.by === 'grow' || verb.by === 'shrink') changeSize(story, body, GROWTH[verb.by]);
    else {
      story.puff('sparkles', body.center, body.length * 0.6, {}, 0.8);
      story.gesture(body, 'thump', 0.6);
      story.wait(1.2);
      isShown = verb.by !== 'become';
    }
  });
  return isShown ? undefined : 'gesture';
};
