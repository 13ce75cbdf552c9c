import type { Terms } from '../../../library/activities/activity.ts';
import { affords } from '../../../library/affordances.ts';
import type { Verb } from '../../../library/verbs/verb.ts';
import { isListed, listOf } from '../../../library/vocabulary/lists.ts';
import type { BodyPart } from '../../../screenplay/terms.ts';
import { doersOf, type Beat, type Placement, type Scene } from '../../../script/script.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isOneOf } from '../../one-of.ts';
import { PARTS_UNDER } from '../parts.ts';
import { isA, isLiving, type Actor } from '../../cast/scene.ts';

/** A beat, sorted into the slots that an activity asks about. */
export interface Slots {
  /** One for each figure that does it, so a member of two is there twice. */
  doers: Actor[];
  /** The first of two doers is there to help the second. */
  isHelped: boolean;
  /** The person that it is done to. */
  other?: Actor;
  /** The only other person there, who is not named. */
  onlooker?: Actor;
  /** Who holds the object for the doer. */
  holder?: Actor;
  object?: Actor;
  goal?: Actor;
  tool?: Actor;
  part?: BodyPart;
}

/** In metres. */
const SIZES = { small: 0.75, armful: 1.05, portable: 2.4 };

/** Verbs whose object is said as a placement: a fight is had with pillows, and a cat rubs against a chair. */
const EQUIPPED: Partial<Record<string, Placement['is']>> = { fight: 'with', rub: 'beside' };

const PILED = ['book', 'plate', 'towel', 'paper', 'magazine', 'newspaper', 'envelope', 'notebook'];

const hasHands = (actor: Actor): boolean =>
  isLiving(actor) && actor.thing.plan === 'biped' && actor.thing.sockets?.hand !== undefined;

const TRAITS: Record<string, (actor: Actor) => boolean> = {
  any: (actor) => !isLiving(actor),
  small: (actor) => !isLiving(actor) && actor.thing.metres < SIZES.small,
  large: (actor) => !isLiving(actor) && actor.thing.metres >= SIZES.small,
  movable: (actor) => !isLiving(actor) && !affords(actor.thing, 'rooted') && !affords(actor.thing, 'liquid'),
  portable: (actor) => TRAITS.movable!(actor) && actor.thing.metres < SIZES.portable,
  seat: (actor) => !isLiving(actor) && actor.thing.sockets?.seat !== undefined,
  wearable: ({ thing }) => thing.wornOn !== undefined,
  hollow: (actor) => !isLiving(actor) && actor.thing.sockets?.inside !== undefined,
  pet: (actor) => actor.thing.plan === 'quadruped' && actor.thing.metres < 1.5,
  drinkable: ({ thing }) => affords(thing, 'drinkable'),
  several: (actor) => TRAITS.portable!(actor) && actor.count > 1,
  pile: ({ name, count }) => count > 1 && isOneOf(name, PILED),
  single: (actor) => TRAITS.movable!(actor) && actor.count === 1,
  armful: ({ thing }) => thing.metres < SIZES.armful,
  mount: ({ thing }) => thing.sockets?.seat !== undefined && thing.metres > 1,
  rolls: ({ thing }) => affords(thing, 'rolls'),
};

function fits(list = 'none', actor?: Actor): boolean {
  if (!actor) return isListed('none', list);
  return listOf(list).some(
    (word) =>
      word === actor.name ||
      word === actor.thing.category ||
      word === `worn on ${actor.thing.wornOn}` ||
      TRAITS[word]?.(actor),
  );
}

/** The helper or teacher that a beat is done with, and then the one whose beat it is. */
export function helpedPair(beat: Beat, previous?: Beat): string[] | undefined {
  if (!previous) return undefined;
  const pupil =
    previous.does === 'teach'
      ? previous.to
      : verbOf(previous).helps && !previous.to
        ? previous.what
        : undefined;
  const [helper] = doersOf(previous);
  return helper && pupil && (!beat.who || doersOf(beat).includes(pupil)) ? [helper, pupil] : undefined;
}

export function slotsOf(
  beat: Beat,
  previous: Beat | undefined,
  { start = [] }: Scene,
  actors: readonly Actor[],
): Slots {
  const called = (id?: string): Actor[] => actors.filter((actor) => id !== undefined && actor.id === id);
  const who = (helpedPair(beat, previous) ?? doersOf(beat)).flatMap(called);
  // Whoever sits at a desk is busy with the desk, and not with the chair.
  const sitsAt =
    verbOf(beat).kind === 'pose' && start.find((at) => at.who === who[0]?.id && at.is === 'facing')?.what;
  const mentioned = [beat.what, sitsAt || beat.to, beat.from, beat.with].flatMap(called);
  // To zip up somebody's jacket is to work at their chest.
  const wearerOf = ({ id, thing }: Actor): Actor | undefined =>
    thing.wornOn && called(start.find(({ is, what }) => is === 'with' && what === id)?.who)[0];
  const worn = mentioned.find((actor) => wearerOf(actor) && !who.includes(wearerOf(actor)!));
  // To take it off them is to handle the jacket itself.
  const garment = isOneOf(verbOf(beat).kind, ['wear', 'take']) ? undefined : worn;
  const involved = [...mentioned.filter((actor) => actor !== garment), ...(worn ? [wearerOf(worn)!] : [])];
  const named = [...new Set(involved)].filter((actor) => !who.includes(actor));
  // A snowman that is being built is nobody yet, and a baby that is handed over is named before its taker.
  const other = named.findLast(
    (actor) => hasHands(actor) && actor.count === 1 && verbOf(beat).kind !== 'change',
  );
  // To push somebody who is on a swing is to push the swing.
  const equipment = start.filter(({ who: id, is }) =>
    other ? id === other.id && isOneOf(is, ['on', 'in']) : id === who[0]?.id && is === EQUIPPED[beat.does],
  );
  const [object, second] = [
    ...named.filter((actor) => actor !== other),
    ...equipment.flatMap(({ what }) => called(what)),
  ];
  const rest = actors.filter((actor) => isA(actor, 'person') && !who.includes(actor));
  return {
    doers: who.flatMap((actor) => Array.from({ length: actor.count }, () => actor)),
    isHelped: helpedPair(beat, previous) !== undefined,
    other,
    onlooker: rest.length === 1 && rest[0]!.count === 1 ? rest[0] : undefined,
    object,
    goal: second?.id === beat.with ? undefined : second,
    tool: called(beat.with)[0],
    part: beat.part ?? (garment && PARTS_UNDER[garment.thing.wornOn!]),
  };
}

/** The ways in which a row may take a beat: as it is, with its tool as no object, or as done with what its doer is on or by. */
export function readingsOf(
  slots: Slots,
  { object = '' }: Terms,
  beat: Beat,
  { start = [] }: Scene,
  actors: readonly Actor[],
): Slots[] {
  // To clink glasses across a table is still to clink glasses.
  const last = slots.goal ? 'goal' : 'object';
  const isOnlyWhere =
    slots[last]?.id === beat.to &&
    beat.where === 'across' &&
    !isOneOf(verbOf(beat).kind, ['go', 'shift', 'take']);
  if (isOnlyWhere) return [slots, { ...slots, [last]: undefined }];
  if (slots.object) return slots.object === slots.tool ? [slots, { ...slots, object: undefined }] : [slots];
  const host = start.find(({ who }) => who === slots.doers[0]?.id)?.what;
  const equipment = actors.find(({ id, name }) => id === host && isListed(name, object));
  return equipment ? [{ ...slots, object: equipment }, slots] : [slots];
}

/**
 * A beat between two with a detail left out, for when no row has it all: the part that it is done to, or the large
 * thing that it is done at. To tickle a knee is still to tickle.
 */
export function loosened(slots: Slots, beat: Beat): Slots[] {
  const last = slots.goal ? 'goal' : 'object';
  const isOnlyWhere =
    slots[last]?.id === beat.to &&
    slots[last] &&
    TRAITS.large!(slots[last]) &&
    isOneOf(verbOf(beat).kind, ['use', 'act', 'touch', 'words', 'consume']);
  return [
    ...(slots.part && slots.other ? [{ ...slots, part: undefined }] : []),
    ...(isOnlyWhere ? [{ ...slots, [last]: undefined }] : []),
  ];
}

/** The slots of a beat that is done while somebody else holds a thing, or holds it open. */
export function slotsWhileHeld(
  beat: Beat,
  previous: Beat | undefined,
  own: Slots,
  actors: readonly Actor[],
): Slots | undefined {
  if (!beat.together || !isOneOf(previous?.does, ['hold', 'hold up', 'open'])) return undefined;
  const [holder, held] = [previous!.who, previous!.what].map((id) => actors.find((actor) => actor.id === id));
  if (!holder || !held || holder.count > 1 || !hasHands(holder) || own.doers.includes(holder))
    return undefined;
  const goal = [own.object, own.goal].find((actor) => actor && actor !== held);
  return { ...own, holder, object: held, goal };
}

/** Who would play an activity, if those in a beat can. */
export function playersOf(
  { who }: Terms,
  { doers, other, onlooker, holder, isHelped }: Slots,
): Actor[] | undefined {
  if (who === 'pet') return doers.length === 1 && TRAITS.pet!(doers[0]!) && !other ? doers : undefined;
  if (who === 'quadruped' || who === 'bird')
    return doers.length === 1 && doers[0]!.thing.plan === who && isLiving(doers[0]!) && !other
      ? doers
      : undefined;
  if (doers.length === 0 || !doers.every(hasHands)) return undefined;
  const second = holder ?? (who === 'one for another' && doers.length === 1 ? (other ?? onlooker) : other);
  const players = second ? [...doers, second] : doers;
  const isRight = {
    usual: !other && players.length <= 2,
    pair: players.length === 2,
    'two doers': !other && players.length === 2,
    'one to another': players.length === 2 && (isHelped || other !== undefined),
    'while another holds': players.length === 2,
    'one for another': players.length === 2 && players[0] !== players[1],
  }[who ?? 'usual'];
  return isRight ? players : undefined;
}

/** Whether a verb is handwork with neither a tool nor a motion of its own. */
const isOddJob = (verb: Verb): boolean =>
  verb.kind === 'use'
    ? !verb.tool && !isOneOf(verb.motion, ['play', 'read'])
    : verb.kind === 'act' && Boolean(verb.standIn);

function knows({ verbs, kinds }: Terms, beat: Beat): boolean {
  if (verbs !== 'anything') return isListed(beat.does, verbs);
  const verb = verbOf(beat);
  if (!kinds) return isOddJob(verb);
  // To wave at a thing, or to play with it, is no work on it.
  const isWork =
    verb.kind === 'act'
      ? isOddJob(verb)
      : verb.kind !== 'use' || !isOneOf(verb.motion, ['play', 'read', 'swipe', 'peer']);
  return isWork && listOf(kinds).some((kind) => kind === verb.kind || ('by' in verb && kind === verb.by));
}

export const shows = (activity: Terms, beat: Beat, slots: Slots): boolean =>
  knows(activity, beat) &&
  (!activity.doer || fits(activity.doer, slots.doers[0])) &&
  (!activity.tool || fits(activity.tool, slots.tool)) &&
  fits(activity.object, slots.object) &&
  fits(activity.goal, slots.goal) &&
  isListed(slots.part ?? 'none', activity.part ?? 'none') &&
  (activity.where === undefined || isListed(beat.where ?? 'none', activity.where)) &&
  playersOf(activity, slots) !== undefined;
