import type { Prop, Routine } from '../../../library/activities/activity.ts';
import { HERE } from '../../../library/activities/shorthand.ts';
import { X } from '../../block/group.ts';
import type { Booking } from './booking.ts';
import { copyOfPlayer, copyOfProp, copyOfSpot, isSpot } from './routines.ts';

/** As shares of a player's height: half the width of somebody at work, and the gap between two. */
const ELBOW_ROOM = 0.3;
const GAP = 0.06;

/** How far a routine reaches to our right or, with a `side` of -1, to our left. */
const reachOf = ({ players, props = [] }: Routine, side: number): number =>
  Math.max(
    ...(players[0]!.at ?? HERE).map((at) => at[X] * side + ELBOW_ROOM),
    ...props.flatMap(({ keys, size }) => keys.map(({ at }) => (isSpot(at) ? at[X] * side + size / 2 : 0))),
  );

/** One booking for two who are each at a routine of their own at the same time, so that both are seen. */
export function sideBySide(first: Booking, second: Booking): Booking | undefined {
  const pair = [first, second];
  const isAlone = ({ players, covers }: Booking): boolean =>
    players.length === 1 && players[0]!.thing.plan === 'biped' && covers.length === 0;
  const isAtOnce = second.beat.together && second.at === first.at + 1;
  if (!isAtOnce || !pair.every(isAlone) || first.players[0] === second.players[0]) return undefined;
  const ending = pair.find(({ routine }) => routine.once)?.routine;
  const members = new Map<Prop, Booking['players'][number]>();
  const halves = pair.map(({ routine, members: own }, by) => {
    const side = by ? 1 : -1;
    const how = { along: side * (reachOf(routine, -side) + GAP), isMirrored: false };
    const props = (routine.props ?? []).map((prop) => {
      const copy = copyOfProp(prop, by, how);
      if (own.has(prop)) members.set(copy, own.get(prop)!);
      return copy;
    });
    const plumes = (routine.plumes ?? []).map((plume) => ({
      ...plume,
      at: copyOfSpot(plume.at, how),
      toward: plume.toward && copyOfSpot(plume.toward, how),
    }));
    return { player: copyOfPlayer({ at: HERE, ...routine.players[0] }, how), props, plumes };
  });
  return {
    ...first,
    routine: {
      ...(ending ?? first.routine),
      players: halves.map(({ player }) => player),
      props: halves.flatMap(({ props }) => props),
      plumes: halves.flatMap(({ plumes }) => plumes),
      isClose: pair.every(({ routine }) => routine.isClose),
    },
    players: pair.flatMap(({ players }) => players),
    members,
    covers: [second.at],
  };
}
