import { affords } from '../../library/affordances.ts';
import { boundsOf } from '../../library/measure.ts';
import { add } from '../../library/modelling/placement.ts';
import type { Where } from '../../screenplay/terms.ts';
import { X, Y, Z } from '../block/group.ts';
import { isA } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body } from './body.ts';
import { destinationOf, isEnclosed, isLowOver } from './destinations.ts';
import { assume, lieUnder } from './events/postures.ts';
import { board } from './events/board.ts';
import { topple } from './events/damage.ts';
import { suspend } from './events/dangle.ts';
import { type Given } from './givens.ts';
import { fixOn, grasp, isPortable } from './hands.ts';
import { atop, hasFront, roomySide, sideOf, yawAtEase } from './spots.ts';
import { GLOWS, hasPose, isDarkWhenOff, setState } from './states.ts';
import type { Story } from './story.ts';
import { canFly, isMount } from './travel.ts';
import { atDepth, isAfloat, SUBMERGED } from './waterline.ts';

/** The path that would have brought a body to each placement. */
export const PATHS: Partial<Record<Given['is'], Where>> = {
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
const LONGEST_POCKETED = 1;
const DROP_HEIGHT = 3.2;
/** The share of a house's or a tree's height that things hang from. */
const EAVES = 0.55;

function place(story: Story, body: Body, { is }: Given, anchor: Body): void {
  if (anchor.restsOn(body)) return;
  if (is === 'dangling') return suspend(story, body, anchor);
  if (is === 'hanging') {
    const { min, max } = boundsOf(anchor.thing);
    const eaves = anchor.pointOf([max[X] * 0.6, min[Y] + (max[Y] - min[Y]) * EAVES, max[Z]]);
    const position = add(eaves, [0, -body.height * 0.9, 0]);
    return story.attach(body, 'on', anchor, 0, { position, yaw: anchor.yaw, scale: body.size, aloft: true });
  }
  const isCarrier = body.isLiving && !anchor.isLiving && isPortable(anchor, body);
  if (is === 'wearing' || (isOneOf(is, ['with', 'in']) && isCarrier && anchor.thing.wornOn))
    return anchor.thing.wornOn ? fixOn(story, body, anchor, 0) : undefined;
  if ((is === 'holding' && isPortable(anchor, body)) || (is === 'with' && isCarrier))
    return grasp(story, body, anchor, 0);
  if (anchor.isLiving && is === 'on' && !body.isLiving)
    return body.thing.wornOn ? fixOn(story, anchor, body, 0) : grasp(story, anchor, body, 0);
  const isSeated =
    body.isLiving &&
    !(is === 'on' && anchor.isLiving && canFly(body)) &&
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
  if (where === 'under' && isLowOver(anchor, body)) lieUnder(story, body, anchor);
}

/** Makes a given true of one of its member's figures. */
export function grant(story: Story, body: Body, given: Given, turn: number): void {
  const anchors = story.bodiesOf(given.what);
  // Each of several holders has one of several things, and a lone holder has them all.
  const own = isOneOf(given.is, ['holding', 'wearing'])
    ? anchors.slice(turn, story.bodiesOf(given.who).length > 1 ? turn + 1 : 2)
    : anchors.slice(turn % anchors.length).slice(0, 1);
  for (const anchor of own) place(story, body, given, anchor);
  if (given.is === 'in state' && hasPose(body, given.state)) setState(story, body, given.state);
  else if (given.is === 'in state' && given.state === 'off' && isDarkWhenOff(body))
    body.figure.tint ??= GLOWS.off;
  if (given.is === 'open') setState(story, body, 'open');
  const isPocketed = given.is === 'pocketed' && !body.isLiving && body.thing.metres < LONGEST_POCKETED;
  const isEmerging = given.is === 'emerging' && !isAfloat(body);
  if (given.is === 'unseen' || isEmerging || isPocketed) story.adjust(body, 0, { scale: 0 });
  if (given.is === 'submerged' && body.place.aloft) story.adjust(body, 0, atDepth(body, SUBMERGED));
  if (given.is.endsWith(' end') && body.host && !body.place.mount) {
    const { center, length } = body.host;
    const [, y, z] = body.place.position;
    story.adjust(body, 0, {
      position: [center[0] + length * (given.is === 'at one end' ? -0.33 : 0.33), y, z],
    });
  }
  const under = given.is === 'stacked' ? story.bodiesOf(given.who)[turn - 1] : undefined;
  if (under) story.attach(body, 'on', under, 0, atop(body, under));
  if (
    (given.is === 'aloft' || (given.is === 'circling' && canFly(body))) &&
    (given.what ?? !affords(body.thing, 'rooted')) &&
    (canFly(body) || !isA(body.actor, 'animal'))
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
