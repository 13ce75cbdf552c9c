// What work leaves on a thing, and the hands that do it.
import { boundsOf } from '../../../../library/measure.ts';
import type { Bounds } from '../../../../library/model.ts';
import { add } from '../../../../library/modelling/placement.ts';
import type { Stroke } from '../../../../library/verbs/verb.ts';
import type { Place } from '../../../../screenplay/cues.ts';
import type { Hex } from '../../../../screenplay/screenplay.ts';
import { footOf, longestSide, middle, span, vectorOf, X, Y, Z } from '../../../block/group.ts';
import { extraCalled } from '../../../cast/members.ts';
import type { Actor } from '../../../cast/scene.ts';
import type { Body } from '../../body.ts';
import type { Deed, Event, FamilyEvent, Outcome, StagedBeat } from '../../deed.ts';
import { hasHands, holds, isPortable, pickUp, setDown } from '../../hands.ts';
import { contactOn } from '../../spots.ts';
import type { Story } from '../../story.ts';
import { approach } from '../../travel.ts';
import type { Work, Workshop } from '../../works.ts';
import { isThin } from '../damage.ts';
import { toil } from '../strokes.ts';
import type { Verb } from '../../../../library/verbs/verb.ts';

/** Plain shapes, each a unit wide, that are stretched to fit any thing. */
type Trimming =
  | 'paper wrap'
  | 'tied band'
  | 'draped sheet'
  | 'soft blob'
  | 'strewn bits'
  | 'dish cover'
  | 'stamp mark'
  | 'hanging line';

/** A deed whose `what` is the thing that is worked on. */
export interface Job extends Deed {
  what: Body;
  kit: Record<Trimming, Actor>;
  asUsual: (deed: Deed) => ReturnType<Event<Verb['kind']>>;
}

export type Handiwork = (story: Story, job: Job) => Outcome;

/** The event that does one file's works, each with the trimmings that it needs. */
export function workshop<In extends Workshop>(
  works: Record<Work<In>, Handiwork>,
  needs: Partial<Record<Work<In>, Trimming[]>> = {},
): (beat: StagedBeat) => Promise<FamilyEvent> {
  return async (beat) => {
    const work = beat.work as Work<In>;
    const actors = await Promise.all((needs[work] ?? []).map((name) => extraCalled(name)));
    const kit = Object.fromEntries(actors.map((actor) => [actor.name, actor])) as Job['kit'];
    return (story, deed, asUsual) => {
      const what = deed.what ?? deed.doer;
      if (!what) return asUsual(story, deed);
      return works[work](story, { ...deed, what, kit, asUsual: (usual) => asUsual(story, usual) });
    };
  };
}

type Fit = Omit<Place, 'mount'>;

/** Seconds for which a result is held, so that a strip of stills has it. */
export const HOLD = 0.7;

export function filling(box: Bounds): Fit {
  const scale = longestSide(box);
  const squash = vectorOf((axis) => Math.max(span(box, axis) / scale, 0.1));
  return { position: footOf(box), yaw: 0, scale, squash };
}

/** A host's own box, a little larger, between two shares of its height. */
export function round({ thing }: Body, margin: number, low = 0, high = 1): Bounds {
  const box = boundsOf(thing);
  const by = longestSide(box) * margin;
  const level = (share: number): number => box.min[Y] + span(box, Y) * share;
  return {
    min: [box.min[X] - by, level(low), box.min[Z] - by],
    max: [box.max[X] + by, level(high) + by, box.max[Z] + by],
  };
}

/** Lying on a host's top or, if it is thin and upright, on its face. `thickness` is a share of the width. */
export function lyingOn(host: Body, share: number, thickness: number): Fit {
  const box = boundsOf(host.thing);
  const squash = [1, thickness, 1] as const;
  if (isThin(host)) {
    const scale = Math.min(span(box, X), span(box, Y)) * share;
    return { position: [middle(box, X), middle(box, Y), box.max[Z]], yaw: 0, scale, squash, tilt: [90, 0] };
  }
  const { top, inside } = host.thing.sockets ?? {};
  const socket = top ?? inside;
  const scale = Math.min(socket?.width ?? Infinity, span(box, X), span(box, Z) * 1.3, 2 / host.size) * share;
  const position = socket?.at ?? [middle(box, X), box.max[Y] - span(box, Y) * 0.14, middle(box, Z)];
  return { position, yaw: 0, scale, squash };
}

const mounted = (host: Body, fit: Fit): Place => ({ ...fit, mount: { figure: host.index, bone: 'root' } });

/** Has a trimming grow on a host, from `start` or else from nothing. It does not wait. */
export function trim(
  story: Story,
  host: Body,
  actor: Actor,
  fit: Fit,
  color: Hex | undefined,
  seconds: number,
  start: Partial<Fit> = { scale: 0 },
): Body | undefined {
  const body = story.enlistUnseen(actor, 1, host.center);
  if (!body) return undefined;
  body.figure.tint = color;
  body.size = fit.scale * host.size;
  story.meanwhile(() => {
    story.attach(body, 'worn', host, 0, mounted(host, { ...fit, ...start }));
    story.attach(body, 'worn', host, seconds, mounted(host, fit), { ease: 'steady' });
  });
  return body;
}

export const trimmingOn = (story: Story, host: Body, { name }: Actor): Body | undefined =>
  story.guestsOf(host, 'worn').find(({ actor }) => actor.name === name);

/** The trimming that is to come off a host. If no beat has put it there, it has been there all along. */
export function trimmingToRemove(story: Story, host: Body, actor: Actor, fit: Fit): Body | undefined {
  const own = trimmingOn(story, host, actor);
  const body = own ?? trim(story, host, actor, fit, undefined, 0);
  if (!own) body?.beginHere();
  return body;
}

/** Makes something true of a body from the start or, if it has been moved since, from now. */
export function presume(story: Story, body: Body, change: Partial<Place>): void {
  if (body.cues.some(({ kind }) => kind === 'move')) return story.adjust(body, 0.2, change);
  body.place = { ...body.place, ...change };
  Object.assign(body.figure, change);
}

/** Lets one body play the member that another has played. */
export function succeed(story: Story, old: Body, next: Body): void {
  next.actor = { ...next.actor, id: old.actor.id };
  story.members.set(old.actor.id!, [next]);
}

/** Brings a doer to a thing with any `tool` in hand, and the camera close. */
export function getTo(story: Story, doer: Body | undefined, work: Body, tool?: Body): void {
  if (doer?.isLiving && doer !== work) {
    if (holds(doer, work)) setDown(story, work);
    if (tool && isPortable(tool, doer)) pickUp(story, doer, tool);
    approach(story, doer, work, 0.1);
    const isAtItsFeet =
      hasHands(doer) && !doer.keeps('stance') && work.box.max[Y] < doer.box.min[Y] + doer.height * 0.3;
    if (isAtItsFeet) doer.keep('stance', story.now, { kind: 'play', motion: 'kneel', blend: 0.3 });
  }
  story.coverage.insert(story.now, [work.host && work.bond === 'in' ? work.host : work], doer);
  story.wait(0.3);
}

/** Keeps a doer busy at a thing. With nobody to do it, the thing is left to change by itself. */
export function workAt(
  story: Story,
  doer: Body | undefined,
  work: Body,
  stroke: Stroke,
  seconds: number,
  tool?: Body,
): void {
  if (!doer?.isLiving || doer === work) return story.wait(seconds);
  const spot =
    work.height < doer.height * 0.6 ? add(work.center, [0, work.height * 0.3, -0.2]) : contactOn(work, doer);
  toil(story, doer, stroke, spot, seconds, tool && holds(doer, tool) && hasHands(doer) ? tool : undefined);
}
