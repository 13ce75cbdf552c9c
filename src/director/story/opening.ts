import { affords } from '../../library/affordances.ts';
import { add } from '../../library/modelling/placement.ts';
import type { Where } from '../../screenplay/terms.ts';
import { doersOf, idsIn, type Beat } from '../../script/script.ts';
import { clamp } from '../block/group.ts';
import { verbOf } from '../cast/pastimes.ts';
import { isA } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body } from './body.ts';
import { destinationOf, isEnclosed } from './destinations.ts';
import { assume } from './events/act.ts';
import { board } from './events/board.ts';
import { topple } from './events/damage.ts';
import { suspend } from './events/dangle.ts';
import { hasBrink } from './events/terrain.ts';
import { givensIn, type Given, type Staging } from './givens.ts';
import { fixOn, grasp, hasHands, isPortable } from './hands.ts';
import { layOut, layOutAround, type Party } from './layout.ts';
import { blendIn, shoreFor, startsAshore } from './shore.ts';
import { makeRoom } from './sizes.ts';
import { atop, freeSpot, hasFront, roomySide, sideOf, yawAtEase } from './spots.ts';
import { GLOWS, hasPose, setState } from './states.ts';
import type { Story } from './story.ts';
import {
  bringForward,
  isTable,
  isTableware,
  MOST_ON_A_WORKTOP,
  ROOMS_WITH_TABLES,
  worktopFor,
} from './tables.ts';
import { canFly, isMount, settle } from './travel.ts';
import { isAfloat } from './waterline.ts';

/** The path that would have brought a body to each placement. */
const PATHS: Partial<Record<Given['is'], Where>> = {
  left: 'left',
  right: 'right',
  above: 'above',
  below: 'under',
  on: 'onto',
  in: 'into',
  behind: 'behind',
  front: 'front',
  beside: 'beside',
  around: 'beside',
  facing: 'to',
  with: 'beside',
  holding: 'beside',
  riding: 'onto',
  seated: 'onto',
  asleep: 'onto',
  aloft: 'above',
};
const NEEDS_ROOM: Partial<Record<Where, 'on' | 'in' | 'under'>> = {
  onto: 'on',
  into: 'in',
  under: 'under',
  through: 'under',
};
const SHRINK_FOR_A_TRIP = 0.1;
const LONGEST_TRAVELLER = 4.2;
const SMALLEST_TRAVELLERS = 0.65;
/** The widest gap between neighbours. */
const GAPS = { forAction: 3.4, forTalk: 1.1 };
/** A tree that is picked from is at most this many times as tall as its picker. */
const TALLEST_PICKED = 1.45;
const LONGEST_POCKETED = 0.8;
const DROP_HEIGHT = 3.2;
/** Granted last, since what is out of sight cannot be placed by. */
const HIDING = ['unseen', 'emerging', 'pocketed'] as const;

const bodiesOf = (story: Story, id?: string): Body[] => story.members.get(id ?? '') ?? [];

/** Whether somebody's hands are busy with a thing, and no beat has it go or be sent across the floor. */
function isWorkedAt({ bodies: [body] }: Party, beats: readonly Beat[]): boolean {
  const own = beats.filter((beat) => idsIn(beat).includes(body!.actor.id!));
  const isHandwork = (beat: Beat): boolean =>
    isOneOf(verbOf(beat).kind, [
      'use',
      'emit',
      'consume',
      'switch',
      'put',
      'take',
      'strike',
      'change',
      'give',
      'touch',
      'act',
    ]) &&
    (verbOf(beat).kind === 'switch' || !doersOf(beat).includes(body!.actor.id!));
  return own.length > 0 && own.every(isHandwork);
}

/** Sizes every host for all that will ever go on, in or under it. */
function sizeHosts(story: Story, givens: readonly Given[], beats: readonly Beat[]): void {
  const visits = [
    ...givens.map(({ who, is, what }) => ({
      guest: who,
      where: is === 'holding' ? undefined : PATHS[is],
      host: what,
    })),
    ...beats.map((beat) => {
      const { kind, where: usual } = verbOf(beat);
      if (isOneOf(kind, ['emit', 'use', 'strike'])) return {};
      const isHandled = isOneOf(kind, ['put', 'send', 'take']) && beat.what;
      const where = beat.where ?? usual ?? (kind === 'put' || kind === 'pose' ? 'onto' : undefined);
      return {
        guest: isHandled ? beat.what : doersOf(beat)[0],
        where,
        host: beat.to ?? (isHandled ? undefined : beat.what),
      };
    }),
  ];
  for (const { guest, where, host } of visits) {
    const relation = where && NEEDS_ROOM[where];
    const [first, ...others] = bodiesOf(story, guest);
    const [room] = bodiesOf(story, host);
    const isHidden = givens.some(({ who, is }) => who === guest && is === 'unseen');
    if (!relation || !first || !room || first === room || isMount(room) || isHidden) continue;
    makeRoom(first, room, relation);
    for (const other of others) other.size *= first.length / other.length;
  }
  for (const beat of beats.filter((each) => isOneOf(verbOf(each).kind, ['take', 'consume']))) {
    const [[picker], [tree]] = [bodiesOf(story, doersOf(beat)[0]), bodiesOf(story, beat.from)];
    if (picker && tree && isA(tree.actor, 'plant') && !canFly(picker))
      tree.size *= Math.min(1, (picker.height * TALLEST_PICKED) / tree.height);
  }
}

function place(story: Story, body: Body, { is }: Given, anchor: Body): void {
  if (anchor.restsOn(body)) return;
  if (is === 'dangling') return suspend(story, body, anchor);
  const isCarrier = body.isLiving && !anchor.isLiving && isPortable(anchor, body);
  if (is === 'wearing' || (isOneOf(is, ['with', 'in']) && isCarrier && anchor.thing.wornOn))
    return anchor.thing.wornOn ? fixOn(story, body, anchor, 0) : undefined;
  if ((is === 'holding' && isPortable(anchor, body)) || (is === 'with' && isCarrier))
    return grasp(story, body, anchor, 0);
  if (anchor.isLiving && is === 'on' && !body.isLiving)
    return body.thing.wornOn ? fixOn(story, anchor, body, 0) : grasp(story, anchor, body, 0);
  const isSeated =
    body.isLiving &&
    isOneOf(is, ['riding', 'on', 'in', 'seated']) &&
    (isMount(anchor) ||
      ((is !== 'in' || !anchor.thing.sockets?.inside) &&
        anchor.thing.sockets?.seat &&
        body.thing.plan === 'biped'));
  if (isSeated) return board(story, body, anchor);
  // What is "on" a cupboard or a tree that has an inside is most likely in it.
  const isTooSmall = is === 'on' && body.isLiving && anchor.length < body.length * 0.45;
  const where = isTooSmall
    ? 'beside'
    : is === 'on' && !anchor.thing.sockets?.top && anchor.thing.sockets?.inside
      ? 'into'
      : PATHS[is];
  const { place: spot, ends } = destinationOf(story, body, where, anchor);
  const isShutAway = ends?.[0] === 'in' && !isEnclosed(anchor) && anchor.keeps('hinge') === 'shut';
  const facing = {
    ...spot,
    yaw: hasFront(body) ? yawAtEase(body, ends ? 1 : sideOf(anchor.center, spot.position)) : body.figure.yaw,
    scale: isShutAway ? 0 : spot.scale,
  };
  if (ends) story.attach(body, ...ends, 0, facing);
  else story.move(body, 0, facing);
}

function grant(story: Story, body: Body, given: Given, turn: number): void {
  const anchors = bodiesOf(story, given.what);
  // Each of several holders has one of several things, and a lone holder has them all.
  const own = isOneOf(given.is, ['holding', 'wearing'])
    ? anchors.slice(turn, bodiesOf(story, given.who).length > 1 ? turn + 1 : 2)
    : anchors.slice(turn % anchors.length).slice(0, 1);
  for (const anchor of own) place(story, body, given, anchor);
  if (given.is === 'in state' && hasPose(body, given.state)) setState(story, body, given.state);
  else if (given.is === 'in state' && given.state === 'off') body.figure.tint ??= GLOWS.off;
  if (given.is === 'open') setState(story, body, 'open');
  const isPocketed = given.is === 'pocketed' && !body.isLiving && body.thing.metres < LONGEST_POCKETED;
  const isEmerging = given.is === 'emerging' && !isAfloat(body);
  if (given.is === 'unseen' || isEmerging || isPocketed) story.adjust(body, 0, { scale: 0 });
  const under = given.is === 'stacked' ? bodiesOf(story, given.who)[turn - 1] : undefined;
  if (under) story.attach(body, 'on', under, 0, atop(body, under));
  if (
    (given.is === 'aloft' || (given.is === 'circling' && canFly(body))) &&
    (given.what ?? !affords(body.thing, 'rooted')) &&
    (canFly(body) || !isOneOf(body.thing.plan, ['quadruped', 'fish']))
  )
    story.move(body, 0, {
      ...body.place,
      position: add(body.place.position, [
        -roomySide(body) * 0.5,
        given.what ? DROP_HEIGHT / 3 : DROP_HEIGHT,
        0,
      ]),
      aloft: true,
    });
  if (given.is === 'seated' && !body.isLiving) topple(story, body, -1, true);
  else if (given.is === 'asleep' || given.is === 'seated')
    assume(story, body, given.is === 'asleep' ? 'sleep' : 'sit');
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
  const isAtWork = story.bodies.some(hasHands) && (ware.length > 0 || isSatAt) && others.length < 5;
  const isCookery = ware.length > 1 && beats.some((beat) => isOneOf(verbOf(beat).kind, ['use', 'emit']));
  const hasTable =
    own ?? (isOneOf(world, ROOMS_WITH_TABLES) || (isCookery && isOneOf(story.setting, ['land', 'indoor'])));
  if (!isAtWork || isMoved || !hasTable) return false;
  layOutAround(story, own ? bringForward(story, own.bodies[0]!) : await worktopFor(story), ware, others);
  return true;
}

/** Puts everyone where the scene finds them. */
export async function open(story: Story, scene: Staging, carried: readonly Given[]): Promise<void> {
  const { start = [], beats = [], world } = scene;
  const givens = [...carried, ...givensIn(start, beats)].filter(
    ({ who, what }) => story.members.has(who) && (!what || story.members.has(what)),
  );
  sizeHosts(story, givens, beats);
  // The action goes to the right, so a ramp that is come down falls away to the right.
  for (const { from, where } of beats)
    for (const slope of where === 'down' ? bodiesOf(story, from).filter(hasBrink) : [])
      slope.figure.yaw = slope.thing.bestYaw! + 180;
  // The floor cannot grow for a long journey, so the travellers shrink.
  const journeys = beats.filter((beat) => isOneOf(verbOf(beat).kind, ['go', 'ride']));
  const trips = journeys.length;
  const travellers = journeys.flatMap((beat) => [
    ...doersOf(beat),
    verbOf(beat).kind === 'ride' ? beat.what : undefined,
  ]);
  const longest = Math.max(...travellers.map((id) => bodiesOf(story, id)[0]?.length ?? 0), LONGEST_TRAVELLER);
  const shrinkage = Math.min(1 - (trips - 2) * SHRINK_FOR_A_TRIP, LONGEST_TRAVELLER / longest);
  for (const body of story.bodies) body.size *= clamp(shrinkage, SMALLEST_TRAVELLERS, 1);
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
        [beat.what, beat.to].some((other) => bodiesOf(story, other)[0]?.isLiving === false),
    );
    const [first] = bodiesOf(story, business?.what ?? business?.to);
    const isTrip = business && isOneOf(verbOf(business).kind, ['go', 'pose']);
    return {
      bodies,
      side,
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
  const gap = needsRoom ? GAPS.forAction + Math.max(0, trips - 2) : GAPS.forTalk;
  if (story.shore || !(await layOutAtTable(story, scene, parties))) layOut(story, parties, isAshore, gap);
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
    for (const id of [given.what, given.who]) bodiesOf(story, id).forEach(bringOn);
    bodiesOf(story, given.who).forEach((body, turn) => grant(story, body, given, turn));
  }
  for (const body of story.bodies) if (body.actor.id && !latecomers.has(body.actor.id)) bringOn(body);
  for (const given of pending.filter(({ is }) => isOneOf(is, HIDING)))
    bodiesOf(story, given.who).forEach((body) => grant(story, body, given, 0));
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
