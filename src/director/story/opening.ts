import { add } from '../../library/modelling/placement.ts';
import { doersOf, idsIn, type Beat } from '../../script/script.ts';
import { X } from '../block/group.ts';
import { verbOf } from '../cast/pastimes.ts';
import { isA } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body } from './body.ts';
import { journeysIn, shrinkForTrips, sizeHosts, sizeVisits } from './fitting.ts';
import { givensIn, type Given, type Staging } from './givens.ts';
import { hasHands } from './hands.ts';
import { layOut, layOutAround, type Party } from './layout.ts';
import { grant } from './placing.ts';
import { blendIn, shoreFor, startsAshore } from './shore.ts';
import { fitGuest } from './sizes.ts';
import { freeSpot, sideOf } from './spots.ts';
import { setState } from './states.ts';
import type { Story } from './story.ts';
import {
  bringForward,
  isTable,
  isTableware,
  MOST_ON_A_WORKTOP,
  ROOMS_WITH_TABLES,
  worktopFor,
} from './tables.ts';
import { settle } from './travel.ts';
import { hasBrink } from './ways.ts';

/** The widest gap between neighbours. */
const GAPS = { forAction: 3.4, forTalk: 1.1 };
/** Granted last, since what is out of sight cannot be placed by. */
const HIDING = ['unseen', 'emerging', 'pocketed'] as const;

/** Whether somebody's hands are busy with a thing, and no beat has it go or be sent across the floor. */
function isWorkedAt({ bodies: [body] }: Party, beats: readonly Beat[]): boolean {
  const own = beats.filter((beat) => idsIn(beat).includes(body!.actor.id!));
  const isHandwork = (beat: Beat): boolean => {
    const verb = verbOf(beat);
    const staysPut =
      verb.kind === 'send'
        ? verb.by === 'drop' && beat.to !== undefined
        : verb.kind === 'shift'
          ? !beat.to && (beat.from !== undefined || !isOneOf(verb.by, ['push', 'pull']))
          : !isOneOf(verb.kind, ['go', 'chase', 'ride', 'catch', 'wear', 'pose', 'words']);
    // A toaster stays where it is when its toast pops up.
    if (beat.from === body!.actor.id && !beat.to) return true;
    const changesThere =
      isOneOf(verb.kind, ['switch', 'consume', 'emit', 'change', 'strike']) && !beat.what && !beat.to;
    return staysPut && (changesThere || verb.kind === 'switch' || !doersOf(beat).includes(body!.actor.id!));
  };
  return own.length > 0 && own.every(isHandwork);
}

/** Sets the scene round a table, if that is where it happens: the cast's own, or else the room's. */
async function layOutAtTable(
  story: Story,
  { start = [], beats = [], world }: Staging,
  parties: readonly Party[],
): Promise<boolean> {
  const own = parties.find(({ bodies }) => bodies.length === 1 && isTable(bodies[0]!.thing));
  const id = own?.bodies[0]!.actor.id;
  const isLaid = own && beats.some((beat) => beat.to === id && verbOf(beat).kind === 'put');
  const isMoved = own && beats.some((beat) => beat.what === id && verbOf(beat).kind !== 'use');
  const ware = parties
    .filter((party) => !isLaid && isTableware(party) && isWorkedAt(party, beats))
    .slice(0, MOST_ON_A_WORKTOP);
  const others = parties.filter((party) => party !== own && !ware.includes(party));
  const isSatAt = own && start.some(({ is, what }) => is === 'facing' && what === id);
  // What is fetched from the oven or the fridge still needs somewhere to be cut up.
  const isCutUp = beats.some(
    (beat) => verbOf(beat).tool === 'knife' && isTableware({ bodies: story.bodiesOf(beat.what) }),
  );
  const hasWorker = story.bodies.some(
    (body) => hasHands(body) && (!isA(body.actor, 'animal') || ware.length > 1),
  );
  const isStillLife = ware.length > 1 && others.length === 0;
  const isAtWork = isStillLife || (hasWorker && (ware.length > 0 || isSatAt || isCutUp) && others.length < 5);
  const isCookery = ware.length > 1 && beats.some((beat) => isOneOf(verbOf(beat).kind, ['use', 'emit']));
  // A table would hide it.
  const isLow = beats.some((beat) => isOneOf(beat.does, ['kneel', 'crouch', 'propose']));
  const hasTable =
    own ?? (isOneOf(world, ROOMS_WITH_TABLES) || (isCookery && isOneOf(story.setting, ['land', 'indoor'])));
  if (!isAtWork || isMoved || isLow || !hasTable) return false;
  layOutAround(story, own ? bringForward(story, own.bodies[0]!) : await worktopFor(story), ware, others);
  return true;
}

/** One that starts beside a thing takes its side that is further from where it will go, so that it has a way to go. */
function keepAwayFromGoal(story: Story, { who, what }: Given, beats: readonly Beat[]): void {
  const trip = beats.find((beat) => doersOf(beat).includes(who) && verbOf(beat).kind === 'go');
  const [[body], [anchor], [goal]] = [story.bodiesOf(who), story.bodiesOf(what), story.bodiesOf(trip?.to)];
  if (!body || body.host || !anchor || !goal?.isShown || goal === anchor) return;
  const x = anchor.center[X] + sideOf(anchor.center, goal.center);
  body.place = { ...body.place, position: add(body.place.position, [x - body.center[X], 0, 0]) };
}

/** More parties than this stand close, or they would be small in the frame. */
const MOST_SPREAD = 3;

/** Puts everyone where the scene finds them. */
export async function open(story: Story, scene: Staging, carried: readonly Given[]): Promise<void> {
  const { start = [], beats = [], world } = scene;
  const givens = [...carried, ...givensIn(start, beats)].filter(
    ({ who, what }) => story.members.has(who) && (!what || story.members.has(what)),
  );
  sizeHosts(story, givens, beats);
  // The action goes to the right, so a ramp that is come down falls away to the right.
  for (const { from, where } of beats)
    for (const slope of where === 'down' ? story.bodiesOf(from).filter(hasBrink) : [])
      slope.figure.yaw = slope.thing.bestYaw! + 180;
  shrinkForTrips(story, beats);
  const dependentOf = ({ who, is, what }: Given): string | undefined =>
    !what ? undefined : isOneOf(is, ['holding', 'wearing', 'with', 'dangling']) ? what : who;
  const dependents = new Set(givens.map(dependentOf));
  const latecomers = new Set(givens.filter(({ is }) => is === 'offstage').map(({ who }) => who));
  const partyOf = ([id, bodies]: [string, Body[]]): Party => {
    const wishes = givens.filter(({ who, what }) => who === id && !what).map(({ is }) => is);
    const side = Number(wishes.includes('right')) - Number(wishes.includes('left'));
    const business = beats.find(
      (beat) =>
        doersOf(beat).includes(id) &&
        [beat.what, beat.to].some((other) => story.bodiesOf(other)[0]?.isLiving === false),
    );
    const [first] = story.bodiesOf(business?.what ?? business?.to);
    const isTrip = business && isOneOf(verbOf(business).kind, ['go', 'pose']);
    return {
      bodies,
      side,
      isHandled: beats.some(
        (beat) => beat.what === id && isOneOf(verbOf(beat).kind, ['consume', 'take', 'put', 'send']),
      ),
      [isTrip ? 'boundFor' : 'busyWith']: first,
      depth: wishes.find((is) => is === 'background' || is === 'foreground'),
    };
  };
  const isAshore = ({ bodies: [body] }: Party): boolean => startsAshore(body!, scene);
  const needsRoom = beats.some((beat) =>
    isOneOf(verbOf(beat).kind, ['go', 'send', 'chase', 'ride', 'strike']),
  );

  // Whoever is placed by another stays out of the way until then.
  for (const body of story.bodies) body.place = { ...body.place, scale: 0 };
  const parties = [...story.members]
    .filter(([id]) => !dependents.has(id) && !latecomers.has(id))
    .map(partyOf);
  story.shore = shoreFor(
    story,
    scene,
    parties.map(({ bodies }) => bodies[0]!),
  );
  blendIn(story, world);
  const gap =
    needsRoom && parties.length <= MOST_SPREAD
      ? GAPS.forAction + Math.max(0, journeysIn(beats).length - 2)
      : GAPS.forTalk;
  if (story.shore || !(await layOutAtTable(story, scene, parties))) layOut(story, parties, isAshore, gap);
  // Laying out has shrunk some hosts, so their guests are fitted only now.
  sizeVisits(story, givens, beats, fitGuest);
  for (const body of story.bodies) if (body.isShown) body.place = { ...body.place, scale: body.size };
  const pending = givens.toSorted(
    (a, b) =>
      Number(dependents.has(a.what) && dependentOf(a) !== a.what) -
      Number(dependents.has(b.what) && dependentOf(b) !== b.what),
  );
  const bringOn = (body: Body): void => {
    if (!body.isShown && !body.host)
      body.place = freeSpot(story, body, { position: [0, 0, -2], yaw: body.figure.yaw, scale: body.size });
  };
  for (const given of pending.filter(({ is }) => !isOneOf(is, [...HIDING, 'offstage']))) {
    for (const id of [given.what, given.who]) story.bodiesOf(id).forEach(bringOn);
    if (given.is === 'beside') keepAwayFromGoal(story, given, beats);
    story.bodiesOf(given.who).forEach((body, turn) => grant(story, body, given, turn));
  }
  for (const body of story.bodies) if (body.actor.id && !latecomers.has(body.actor.id)) bringOn(body);
  for (const given of pending.filter(({ is }) => isOneOf(is, HIDING)))
    story.bodiesOf(given.who).forEach((body) => grant(story, body, given, 0));
  for (const body of story.bodies) {
    const [right, forward] = story.film.members.get(body.actor.id ?? '')?.nudge ?? [0, 0];
    if (!body.host && (right || forward))
      story.adjust(body, 0, { position: add(body.place.position, [right, 0, forward]) });
    // A lid is shut until it is opened, unless there is somebody in there to be seen.
    if (body.thing.motions?.open && !body.keeps('hinge') && !body.isLiving)
      setState(story, body, story.guestsOf(body, 'in').some(({ isShown }) => isShown) ? 'open' : 'shut');
    if (!body.keeps('stance')) settle(story, body);
    if (body.actor.feels) story.feel(body, body.actor.feels);
  }
}
