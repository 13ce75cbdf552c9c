import type { Player, Prop, Routine, Spot } from '../../../library/activities/activity.ts';
import { STROLL } from '../../../library/activities/pairing.ts';
import { kept, withSpots } from '../../../library/activities/shorthand.ts';
import { add } from '../../../library/modelling/placement.ts';
import { doersOf, type Beat, type Scene } from '../../../script/script.ts';
import { clamp, X, Y, Z } from '../../block/group.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isA, type Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import type { Booking } from './booking.ts';
import { isSpot, listed, measure } from './routines.ts';

// A routine for two, done while they also sit, go along, or have something in hand.

const SEAT_FOR_TWO = 1.35;
/** Degrees: nobody on a bench turns further to a neighbour. */
const SEATED_TURN = 32;
const STROLLING_YAW = 48;

const isStill = ({ at }: Player): boolean => at?.length === 1;

const needsFloor = ({ props = [] }: Routine): boolean =>
  props.some(({ keys }) => keys.some(({ at }) => isSpot(at) && at[Y] === 0));

function seated(routine: Routine, place?: Actor): Routine | undefined {
  const { players, props = [] } = routine;
  if (!players.every((player) => isStill(player) && !player.stance) || needsFloor(routine)) return undefined;
  const [first, second] = players.map(({ at }) => at![0]!) as [Spot, Spot];
  const centred = (spot: Spot): Spot => add(spot, [(first[X] + second[X]) / 2, 0, first[Z] - 0.06], -1);
  const isLong = place && isA(place, 'furniture') && place.thing.sockets?.seat && place.thing.metres > 1.2;
  return {
    ...routine,
    isClose: false,
    players: players.map((player) => ({
      ...withSpots(player, centred),
      yaw: clamp(listed(player.yaw)[0] ?? 0, -SEATED_TURN, SEATED_TURN),
      sits: true,
    })),
    props: [
      kept(isLong ? place.name : 'bench', SEAT_FOR_TWO, [0, 0, 0]),
      ...props.map((prop) => ({
        ...prop,
        keys: prop.keys.map((key) => ({ ...key, at: isSpot(key.at) ? centred(key.at) : key.at })),
      })),
    ],
  };
}

/** Two who would stand still go across the stage instead. */
function strolling(routine: Routine): Routine | undefined {
  const { players, props = [] } = routine;
  if (!players.some(isStill)) return routine;
  if (props.some(({ keys }) => keys.some(({ at }) => isSpot(at))) || routine.once) return undefined;
  const carried = <Each extends Spot | undefined>(spots?: readonly Each[]): Each[] | undefined =>
    spots &&
    STROLL.map((x, step) => {
      const spot = spots[step % spots.length];
      return (spot && add(spot, [x, 0, 0])) as Each;
    });
  return {
    ...routine,
    players: players.map((player) => ({
      ...player,
      at: carried(player.at),
      right: carried(player.right),
      left: carried(player.left),
      yaw: STROLLING_YAW,
      looks: 'ahead',
    })),
    plumes: [],
    pace: 0.6,
    once: true,
    isClose: false,
  };
}

function laden(routine: Routine, load: Actor): Routine {
  const bearers = routine.players.slice(0, load.count).map(({ right }, by): Prop => {
    const size = Math.min(measure(load).size, 0.55);
    return kept(load.name, size, right ? 'left' : 'right', { by, isKept: true });
  });
  return { ...routine, isClose: false, props: [...(routine.props ?? []), ...bearers] };
}

/** The routine as it is while its players do `other` too, if it can show both. */
function alongside(routine: Routine, other: Beat, actors: readonly Actor[]): Routine | undefined {
  const verb = verbOf(other);
  const [what, to] = [other.what, other.to].map((id) => actors.find((actor) => actor.id === id));
  if (routine.players.length !== 2) return undefined;
  if (verb.kind === 'pose' && verb.posture === 'sit') return seated(routine, to);
  if (verb.kind === 'take' && what && what.thing.metres < 1.3 && !to) return laden(routine, what);
  if (verb.kind === 'go' && to?.name === 'crosswalk') {
    const { at = [] } = routine.players[0]!;
    const crosses = at.length > 1 && at[0]![X] !== at.at(-1)![X];
    return crosses
      ? { ...routine, props: [...(routine.props ?? []), kept(to.name, 3, [0, 0, 0])] }
      : undefined;
  }
  if (verb.kind === 'go' && !to && isOneOf(verb.gait, [undefined, 'walk', 'run', 'glide'])) {
    const stance = verb.gait === 'walk' ? undefined : verb.gait;
    const moving = strolling(routine);
    return moving && { ...moving, players: moving.players.map((player) => ({ stance, ...player })) };
  }
  // To wait, listen or watch takes nothing but being there.
  return verb.kind === 'act' && verb.motion === 'idle' && !verb.feels && !verb.where ? routine : undefined;
}

/** The other beats that its players are in at the same time, and that it does not show. */
export const meanwhile = ({ at, beat, players, covers }: Booking, beats: readonly Beat[]): number[] =>
  [beat.together && at > 0 ? [at - 1] : [], beats[at + 1]?.together ? [at + 1] : []]
    .flat()
    .filter(
      (index) => !covers.includes(index) && players.some(({ id }) => doersOf(beats[index]!).includes(id!)),
    );

/** A booking that also shows what its players do meanwhile, if it can. */
export function widened(
  booking: Booking,
  { beats = [], start = [] }: Scene,
  actors: readonly Actor[],
): Booking {
  const [index] = meanwhile(booking, beats);
  const perch = start.find(({ who, is }) => who === booking.players[0]!.id && isOneOf(is, ['on', 'in']));
  const isCouch =
    booking.at === 0 &&
    actors.some(({ id, name }) => id === perch?.what && isOneOf(name, ['couch', 'bench']));
  const other = beats[index ?? -1] ?? (isCouch ? { does: 'sit', to: perch!.what } : undefined);
  const routine = other && alongside(booking.routine, other, actors);
  if (!routine) return booking;
  const known = [...booking.members];
  const members = (routine.props ?? []).flatMap((prop) => {
    const member =
      known.find(([{ thing, plays }]) => thing === prop.thing && plays === prop.plays)?.[1] ??
      actors.find(({ name }) => name === prop.thing);
    return member ? [[prop, member] as const] : [];
  });
  return { ...booking, routine, members: new Map(members), covers: booking.covers.concat(index ?? []) };
}
