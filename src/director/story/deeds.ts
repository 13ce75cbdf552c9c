import { affords } from '../../library/affordances.ts';
import { add } from '../../library/modelling/placement.ts';
import type { Verb } from '../../library/verbs/verb.ts';
import { doersOf, idsIn, spelledOut, type Beat } from '../../script/script.ts';
import { changed } from '../cast/changed.ts';
import { actorOf, extraCalled, isSewnOn } from '../cast/members.ts';
import { verbOf } from '../cast/pastimes.ts';
import type { Actor } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body } from './body.ts';
import type { Deed } from './deed.ts';
import { hasHands, isPortable } from './hands.ts';
import { lengthOf } from './sizes.ts';
import { beside, freeSpot, isVehicle, roomySide } from './spots.ts';
import type { Story } from './story.ts';
import { isTerrain } from './ways.ts';

/** Kinds in which one thing cannot be shared by several doers. */
const SOLITARY: Verb['kind'][] = ['take', 'put', 'give', 'send', 'catch', 'wear', 'switch', 'shift'];

const ACTIVITY_SECONDS = { usual: 2, last: 2.8 };
/** An animal has paws and a tongue for such work. */
const NEEDLESS_TO_ANIMALS = ['shovel', 'sponge', 'knife', 'hammer', 'power drill'];

/** Whether the next that is told of a thing has it in the air: it spins, glides or lands. */
function isNextAloft(id: string | undefined, later: readonly Beat[], isTossed = false): boolean {
  const next = later.find((beat) => idsIn(beat).includes(id ?? '') && verbOf(beat).kind !== 'act');
  // A ball that is tossed up is still in the air when it is hit.
  if (isTossed && next?.what === id)
    return isOneOf(next!.does, ['hit', 'kick', 'headbutt', 'smash', 'strike']);
  if (!next || next.what || !doersOf(next).includes(id!)) return false;
  const verb = verbOf(next);
  return verb.kind === 'go'
    ? isOneOf(verb.gait, ['land', 'fall', 'glide', 'fly']) ||
        isOneOf(next.where ?? verb.where, ['up', 'down'])
    : verb.kind === 'shift' && verb.by === 'spin' && isNextAloft(id, later.slice(later.indexOf(next) + 1));
}

/** The next thing on the floor that a doer has business with. */
function nextStopOf(story: Story, doer: Body, later: readonly Beat[]): Body | undefined {
  const own = later.filter((beat) => doersOf(beat).includes(doer.actor.id!));
  return own
    .flatMap(({ what, to, from }) => [what, from, to])
    .flatMap((id) => story.bodiesOf(id))
    .find((body) => body.isShown && !body.restsOn(doer) && !doer.restsOn(body));
}

/** Whether a beat has its doer go on the way that it was going. */
function isOnward(beat: Beat): boolean {
  const verb = verbOf(beat);
  const goes = verb.kind === 'ride' || (verb.kind === 'go' && !isOneOf(verb.gait, ['fall', 'jump']));
  return (
    goes && !verb.family && isOneOf(beat.where ?? verb.where, beat.to ? ['past'] : [undefined, 'across'])
  );
}

/** Whether two doers with no object do it to each other. */
const isMutual = (verb: Verb): boolean =>
  (isOneOf(verb.kind, ['touch', 'give', 'strike']) && !verb.reflexive) ||
  (verb.kind === 'act' && verb.motion === 'fight') ||
  (verb.kind === 'send' && verb.by === 'throw');

/** What a verb needs and the beat does not name: one that is on stage already, or else one more. */
async function supply(story: Story, doer: Body, name: string, isHeld: boolean): Promise<Body | undefined> {
  const own = story.bodies.find(
    (body) =>
      body.actor.name === name &&
      !body.isGone &&
      isOneOf(body.host, [undefined, doer, doer.host]) &&
      body !== doer,
  );
  if (own) return own;
  const actor = await extraCalled(name);
  const isMount = !isHeld && actor.thing.metres > 1;
  const body = story.enlistUnseen(
    actor,
    lengthOf(actor, doer.actor, !isMount) *
      Math.min(1, doer.length / 2.6) *
      (actor.thing.metres < 0.16 ? 0.65 : 1),
    doer.center,
  );
  if (!body || isHeld) return body;
  // It is set down by the doer before the beat begins.
  const spot = freeSpot(story, body, {
    ...beside(story, body, doer, roomySide(doer), 0.6),
    yaw: body.figure.yaw,
  });
  story.move(body, 0, { ...spot, scale: 0 });
  story.puff('sparkles', add(spot.position, [0, body.height / 2, 0]), body.length * 0.5);
  story.move(body, 0.35, spot, { ease: 'spring' });
  return body;
}

/** The object of a verb that names none: what the doer holds or last handled, if that will do. */
async function objectFor(story: Story, doer: Body, verb: Verb): Promise<Body | undefined> {
  const [held] = story.guestsOf(doer, 'held');
  const { lastHandled } = story;
  if (verb.kind === 'ride')
    return doer.bond === 'riding' || isVehicle(doer) || !doer.isLiving || !verb.object
      ? undefined
      : supply(story, doer, verb.object, false);
  if (!doer.isLiving || (verb.reflexive && !(verb.kind === 'send' && verb.by === 'drop'))) return undefined;
  if (verb.kind === 'consume')
    return held && affords(held.thing, verb.by === 'eat' ? 'edible' : 'drinkable') ? held : undefined;
  if (isOneOf(verb.kind, ['put', 'give', 'send', 'catch']) && held) return held;
  if (
    (isOneOf(verb.kind, ['send', 'catch', 'take', 'shift']) ||
      (verb.kind === 'use' && verb.motion === 'play')) &&
    !verb.reflexive &&
    lastHandled &&
    !lastHandled.isGone &&
    lastHandled !== doer
  )
    return lastHandled;
  return verb.object
    ? supply(story, doer, verb.object, verb.kind === 'give' || (verb.kind === 'use' && !verb.tool))
    : undefined;
}

/** The actor that a beat turns something into, which later scenes then start from. */
async function formAfter(
  { film }: Story,
  beat: Beat,
  subject?: Body,
  garment?: Body,
): Promise<Actor | undefined> {
  const member = film.members.get(subject?.actor.id ?? '');
  const dresses = garment && subject && isSewnOn(garment.actor, subject.actor);
  if (!member || !(beat.becomes ?? dresses)) return undefined;
  const wears = dresses
    ? [...(member.wears ?? []), spelledOut({ thing: garment.actor.name, color: garment.actor.color })]
    : member.wears;
  const next = { ...changed(member, beat.becomes ?? {}), wears };
  film.members.set(member.id, next);
  return actorOf(next, film.seed);
}

/** Shares a beat out among its doers, and brings on whatever it needs. With nobody left to do it, there are no deeds. */
export async function deedsOf(story: Story, beat: Beat, later: readonly Beat[] = []): Promise<Deed[]> {
  // Terrain may have come on since the scene opened, as when a log turns into a ramp.
  if (story.bodies.some(isTerrain)) story.crossTerrain ??= (await import('./events/terrain.ts')).crossTerrain;
  const [next] = later;
  const verb = verbOf(beat);
  const returns = verb.kind === 'change' && verb.by === 'appear';
  const named = doersOf(beat).flatMap((id) => (returns ? (story.members.get(id) ?? []) : story.bodiesOf(id)));
  // A passenger goes wherever its carrier does.
  const isCarriedAlong = (body: Body): boolean =>
    named.includes(body.host!) ||
    (body.host !== undefined &&
      isVehicle(body.host) &&
      !isOneOf(beat.where ?? verb.where, ['off', 'out of']) &&
      named.find(({ host }) => host === body.host) !== body);
  const doers = named.filter((body) => verb.kind !== 'go' || !isCarriedAlong(body));
  let [objects, goals] = [story.bodiesOf(beat.what), story.bodiesOf(beat.to)];
  const [sources, tools] = [story.bodiesOf(beat.from), story.bodiesOf(beat.with)];
  if ((doersOf(beat).length > 0 && doers.length === 0) || (beat.what !== undefined && objects.length === 0))
    return [];
  if (doers.length + objects.length === 0 && !isOneOf(verb.kind, ['words', 'switch'])) return [];
  const [first, second] = doers;
  // One feeds the ducks and scores a goal, but it is the bread and the ball that move.
  const isGoal =
    first &&
    objects[0] &&
    !tools[0] &&
    verb.object &&
    goals.length === 0 &&
    (verb.kind === 'give'
      ? objects[0].isLiving
      : verb.kind === 'send' && verb.where && !affords(objects[0].thing, 'rolls'));
  if (isGoal) [objects, goals] = [[], objects];
  const isShared =
    second &&
    isMutual(verb) &&
    goals.length === 0 &&
    (verb.kind !== 'send' || (objects.length < 2 && !beat.where)) &&
    (isOneOf(verb.kind, ['give', 'send']) || objects.length === 0);
  if (isShared) goals = [second];
  const isSolitary = isOneOf(verb.kind, SOLITARY) && objects.length > 0;
  const performers = isShared ? [first] : doers.slice(0, isSolitary ? objects.length : undefined);
  const isDressing = verb.kind === 'wear' && !verb.off;
  const wearer = goals[0]?.isLiving ? goals[0] : first;
  const form = await formAfter(
    story,
    beat,
    isDressing ? wearer : (objects[0] ?? first),
    isDressing ? objects[0] : undefined,
  );
  const isCaught = next && verbOf(next).kind === 'catch' && isOneOf(next.what, [undefined, beat.what]);

  const deeds: Deed[] = [];
  for (const [turn, doer] of (performers.length > 0 ? performers : [undefined]).entries()) {
    // Nobody is their own object or tool.
    const pick = (bodies: Body[]): Body | undefined =>
      bodies.filter((body) => body !== doer).at(turn % bodies.length);
    const what =
      pick(objects) ?? (doer && objects.length === 0 ? await objectFor(story, doer, verb) : undefined);
    const needsTool =
      doer &&
      verb.tool &&
      tools.length === 0 &&
      turn < 3 &&
      (hasHands(doer) ||
        (doer.isLiving &&
          (verb.kind === 'emit' || (verb.kind === 'use' && !isOneOf(verb.tool, NEEDLESS_TO_ANIMALS)))));
    const held =
      doer &&
      story
        .guestsOf(doer, 'held')
        .find((item) => item !== what && verb.kind === 'emit' && affords(item.thing, 'drinkable'));
    const tool =
      pick(tools.filter((body) => body !== what)) ??
      (needsTool ? (held ?? (await supply(story, doer, verb.tool!, true))) : undefined);
    const catcher = isCaught
      ? doersOf(next)
          .flatMap((id) => story.bodiesOf(id))
          .find((body) => what && what !== body && isPortable(what, body))
      : undefined;
    const rest = objects.filter(
      (body, index) =>
        body !== doer && body !== what && index > turn && index % Math.max(1, performers.length) === turn,
    );
    deeds.push({
      verb,
      beat,
      doer,
      what,
      rest,
      where: beat.where ?? verb.where,
      to: pick(goals.filter((body) => body !== what)),
      from: pick(sources),
      tool,
      form,
      catcher,
      keeps:
        doer && hasHands(doer)
          ? story
              .guestsOf(doer, 'held')
              .find(
                ({ actor, place }) =>
                  place.mount?.bone !== 'body' && later.some((each) => idsIn(each).includes(actor.id!)),
              )
          : undefined,
      ahead: doer && nextStopOf(story, doer, later),
      tripsAfter: later.filter(
        (each) => doersOf(each).some((id) => doersOf(beat).includes(id)) && isOnward(each),
      ).length,
      partner: isShared ? undefined : doers[performers.length + turn],
      seconds: ACTIVITY_SECONDS[later.length === 0 || beat.ongoing ? 'last' : 'usual'],
      isWanted: later.some((each) => each.what === beat.what && each.to !== undefined),
      staysUp: isNextAloft((what ?? doer)?.actor.id, later, verb.kind === 'send' && beat.where === 'up'),
      isLast: later.length === 0,
      turn,
    });
  }
  return deeds;
}
