import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { VerbOf } from '../../../library/verbs/verb.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { X } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Deed, Event, Outcome } from '../deed.ts';
import { isPortable, pickUp } from '../hands.ts';
import { FLOOR, gapOnFloor, sideOf, solidsFor } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { canFly, isMount, touchDown } from '../travel.ts';
import { isAfloat } from '../waterline.ts';
import { isTerrain, type Route } from '../ways.ts';
import { board } from './board.ts';
import { cutLoose, isDangling, payOut, swing } from './dangle.ts';
import { goAlong, goAStage, headFor } from './go-along.ts';
import {
  backAway,
  breach,
  comeFromUnder,
  gatherRound,
  jumpAside,
  jumpOnTheSpot,
  land,
  launch,
  peek,
  swimLaps,
  walkAbreast,
} from './manoeuvres.ts';
import { isRoaming, roam } from './roam.ts';

/** In stage units. */
const LEAST_TRIP = 3.5;

/** A beat of going, with its path worked out. */
interface Trip extends Route {
  verb: VerbOf<'go'>;
  body: Body;
  ahead?: Body;
}

/** How a verb with a gait of its own, such as falling, covers its route. */
type Gait = (story: Story, body: Body, route: Route) => void;

function pathOf(
  body: Body,
  { verb, from, where, ahead }: Deed<VerbOf<'go'>>,
  anchor?: Body,
): Where | undefined {
  const leaves = from !== undefined && !anchor && isOneOf(where, [undefined, 'down', 'off', 'out of']);
  if (body.shelter && from === body.shelter && !anchor) return 'out of';
  if (!leaves) return where ?? (anchor && verb.gait === 'jump' && !anchor.isLiving ? 'onto' : undefined);
  if (where === 'down' && (isTerrain(body.bearer.host) || (verb.gait === 'fly' && body.host))) return where;
  return (body.bearer.host ?? body.host) ? 'off' : ahead && ahead !== from ? 'across' : 'away';
}

/** What a trip with no goal of its own makes for: the next that its doer has business with. */
function goalOf(story: Story, { body, where, anchor, gait, ahead }: Trip): Body | undefined {
  const isAimless = !anchor && isOneOf(where, [undefined, 'across', 'to']);
  if (!isAimless || body.host || body.place.aloft || gait === 'fly') return undefined;
  const isOther = (other: Body): boolean => other.isShown && other !== body && !other.host;
  return ahead ?? (where === 'to' ? story.bodies.find(isOther) : undefined);
}

/** The steps for a trip that is more than going along a path, if it is. */
function manoeuvreFor(story: Story, trip: Trip, ownGait?: Gait): (() => void) | undefined {
  const { verb, body, where, anchor, gait } = trip;
  const { host } = body;
  if (isDangling(story, body)) {
    const isDown = gait === 'fall' || where === 'down';
    if (verb.dangles) return () => swing(story, body, verb.dangles === 'swinging');
    if (!anchor && (isDown || isOneOf(where, ['up', 'onto']))) return () => payOut(story, body, isDown);
  }
  if (verb.backward && !host && !anchor) return () => backAway(story, body);
  if (gait === 'jump' && where === 'back' && !host && !anchor) return () => backAway(story, body, true);
  if (body.shelter && !anchor && isOneOf(where, ['out of', 'off']))
    return () => comeFromUnder(story, body, verb.peeks ?? false, gait);
  if (verb.enters && anchor?.isShown && body.actor.count > 2 && where !== 'onto' && !anchor.host)
    return () => gatherRound(story, body, anchor);
  if (verb.peeks && host) return () => peek(story, body, host);
  if (ownGait) return () => ownGait(story, body, trip);
  if (gait === 'launch') return () => launch(story, body, trip);
  if (gait === 'land' && !anchor && where !== 'into') return () => land(story, body.bearer);
  const isInPool =
    host && (affords(host.thing, 'liquid') || body.bond === 'in') && isOneOf(anchor, [undefined, host]);
  if (gait === 'swim' && isInPool && !isOneOf(where, ['away', 'off', 'out of']))
    return () => swimLaps(story, body, host);
  if (gait === 'jump' && !anchor) {
    if (isOneOf(where, [undefined, 'up']) && !body.bearer.place.mount)
      return () => jumpOnTheSpot(story, body.bearer);
    if (isOneOf(where, ['left', 'right']) && !host)
      return () => jumpAside(story, body, where === 'left' ? -1 : 1);
    if (where === 'out of' && isAfloat(body) && !host) return () => breach(story, body);
  }
  if (body.isHandInHand && !anchor && !where && !host) return () => walkAbreast(story, body);
  const goal = goalOf(story, trip);
  return goal && (() => headFor(story, body, goal, gait));
}

/** What must be done before setting out: taking what goes along, and getting onto or into what is left. */
function prepare(
  story: Story,
  body: Body,
  { verb, tool, from, where }: Deed<VerbOf<'go'>>,
  anchor?: Body,
): void {
  if (tool && !tool.isLiving && body.isLiving && isPortable(tool, body)) pickUp(story, body, tool);
  if (from?.isShown && isOneOf(where, ['off', 'down']) && !body.restsOn(from) && !body.place.aloft)
    goAlong(story, body, { where: 'onto', anchor: from });
  // One leaf is not missed, but a tree whose leaves fall is left bare.
  if (from && body.actor.name === 'leaf' && body.actor.count > 1 && hasPose(from, 'empty'))
    story.meanwhile(() => setState(story, from, 'empty'));
  const isDry = story.shore && !isAfloat(body) && !body.host;
  if (verb.gait === 'swim' && isDry && !anchor && where !== 'into')
    goAlong(story, body, { where: 'into', gait: 'swim' });
}

/** Has a goal that nobody has been to yet stand further off from the start, if a trip there would be over in a step. */
function leaveAWay(story: Story, body: Body, goal: Body): void {
  const side = sideOf(goal.center, body.center);
  const group = story.bodies.filter((other) => other.restsOn(goal) && !other.place.mount);
  const isBeyond = (other: Body): boolean =>
    !group.includes(other) && (other.center[X] - goal.center[X]) * side > 0;
  const isUntouched =
    !goal.host && !goal.isVisited && group.every(({ cues }) => cues.every(({ kind }) => kind !== 'move'));
  const by = Math.min(LEAST_TRIP - gapOnFloor(body.box, goal.box), FLOOR.right + 0.5 - goal.center[X] * side);
  if (
    by <= 0 ||
    !isUntouched ||
    story.shore ||
    goal === story.worktop ||
    solidsFor(story, goal).some(isBeyond)
  )
    return;
  for (const each of group) {
    each.place = { ...each.place, position: add(each.place.position, [by * side, 0, 0]) };
    each.figure.position = each.place.position;
  }
  story.coverage.see(goal.box);
}

export function go(story: Story, deed: Deed<VerbOf<'go'>>, ownGait?: Gait): Outcome {
  const { verb, doer, what, to, from, tool, ahead } = deed;
  // A launch with an object sends the object up.
  const body = verb.reflexive ? (what ?? doer) : (doer ?? what);
  if (!body) return 'impossible';
  const other = what === body ? undefined : what;
  const anchor = to ?? other ?? (deed.where === 'away' && !body.host ? from : undefined);
  const { gait } = verb;
  prepare(story, body, deed, anchor);
  const where = pathOf(body, deed, anchor);
  if (deed.fills && !anchor && isRoaming(body, where, gait))
    return roam(story, body, deed.fills, Boolean(deed.beat.ongoing), gait, ahead);
  const manoeuvre = manoeuvreFor(story, { verb, body, where, anchor, gait, ahead }, ownGait);
  if (manoeuvre) return manoeuvre();

  cutLoose(story, body);
  if (!tool?.isLiving && goAStage(story, body, { where, anchor, gait }, deed.tripsAfter)) return;
  if (anchor?.isShown && deed.turn === 0 && isOneOf(where, [undefined, 'to']) && !anchor.restsOn(body.base))
    leaveAWay(story, body, anchor);
  const walksAnother = other?.isLiving && !deed.where && !to && isOneOf(gait, ['walk', 'run']);
  const party = [
    body,
    ...(walksAnother ? [other] : []),
    ...(tool?.isLiving && !tool.restsOn(body) ? [tool] : []),
  ];
  const route: Route = {
    where,
    anchor: walksAnother ? undefined : anchor,
    gait: gait !== 'land' ? gait : body.isLiving || canFly(body) ? 'fly' : 'glide',
    staysNear: deed.staysUp || ahead !== undefined,
    flourish: verb.goal && body.isLiving ? 'headfirst' : undefined,
  };
  story.together(party, (each) => goAlong(story, each, route));
  if (gait === 'land') touchDown(story, body);
}

export const ride: Event<'ride'> = (story, { doer, what, to, where, ahead, tripsAfter }) => {
  const rider = doer ?? what;
  if (!rider) return 'impossible';
  if (what && what !== rider && affords(what.thing, 'surges')) {
    rider.bearer.hitched = what;
    story.puff('water', rider.bearer.center, 1.2, {}, 1);
    return goAlong(story, rider, { where: where ?? 'right', anchor: to, gait: 'glide' });
  }
  const wasAboard = rider.bond === 'riding';
  if (what && what !== rider && rider.isLiving && !what.restsOn(rider)) board(story, rider, what);
  if (!wasAboard && !isMount(rider.bearer)) return;
  const isOnTheWay =
    ahead?.isShown && !to && isOneOf(where, [undefined, 'across']) && !ahead.restsOn(rider.bearer);
  if (goAStage(story, rider, { where, anchor: to }, tripsAfter)) return;
  if (isOnTheWay) headFor(story, rider.bearer, ahead);
  else goAlong(story, rider, { where, anchor: to });
};
