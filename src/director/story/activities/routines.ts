import type {
  Activity,
  Key,
  Measure,
  Player,
  Prop,
  Routine,
  Spot,
  Stepped,
  Work,
} from '../../../library/activities/activity.ts';
import { opposite, withSpots } from '../../../library/activities/shorthand.ts';
import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Verb } from '../../../library/verbs/verb.ts';
import { SIZES } from '../../../library/vocabulary/looks.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp, longestSide, span, X, Y, Z } from '../../block/group.ts';
import { isA, type Actor } from '../../cast/scene.ts';
import type { Slots } from './match.ts';

const PERSON_METRES = 1.75;
/** Shares of a player's height: nothing is too small to see, or too large for the frame. */
const MEASURED = { least: 0.3, most: 1.7, top: 0.42 };
const SIDE_ON = 80;
const TINY_METRES = 0.14;
const NOTHING: Measure = {
  thing: 'box',
  size: 0.45,
  yaw: 0,
  width: 0.45,
  height: 0.28,
  depth: 0.45,
  inHand: 0.36,
  top: 0.23,
};

export const isSpot = (at: Key['at']): at is Spot => typeof at !== 'string';

export const listed = <Value>(stepped: Stepped<Value>): readonly (Value | undefined)[] =>
  Array.isArray(stepped) ? (stepped as readonly Value[]) : [stepped as Value];

/** Whether it needs a piece of floor, and is not done wherever its doer happens to be. */
export const hasStation = ({ players }: Routine): boolean => players[0]!.at !== undefined;

export const isCarried = ({ keys }: Prop): boolean => keys.every(({ at }) => !isSpot(at));
/** Whether it comes on only when the routine begins. */
export const comesWithPlayer = ({ isInPlay, startsAloft, keys }: Prop): boolean =>
  isInPlay ?? startsAloft ?? !isSpot(keys[0]!.at);
export const isFixture = ({ keys }: Prop): boolean =>
  keys.every(({ at }) => isSpot(at) && String(at) === String(keys[0]!.at));

export function measure(actor?: Actor): Measure {
  if (!actor) return NOTHING;
  const { thing, name, size: asked } = actor;
  const box = boundsOf(thing);
  const top = (thing.sockets?.top?.at[Y] ?? box.max[Y]) - box.min[Y];
  const usual = clamp(
    (thing.metres / PERSON_METRES) ** 0.6 * (asked ? SIZES[asked] ** 0.7 : 1),
    MEASURED.least,
    MEASURED.most,
  );
  // A toy person is mostly head, so a table that is true to life would come up to its chin.
  const isWorkedAt =
    isA(actor, 'furniture') && thing.sockets?.top && (top / longestSide(box)) * thing.metres < 1.05;
  const size = Math.min(usual, isWorkedAt ? (MEASURED.top * longestSide(box)) / top : Infinity);
  const unit = size / longestSide(box);
  const isLong = span(box, Z) > span(box, X) * 1.3;
  return {
    thing: name,
    size,
    yaw: isLong ? SIDE_ON : 0,
    width: span(box, isLong ? Z : X) * unit,
    height: span(box, Y) * unit,
    depth: span(box, isLong ? X : Z) * unit,
    top: top * unit,
    inHand: clamp(size * 1.1 * Math.min(1, (thing.metres / TINY_METRES) ** 0.4), 0.19, 0.4),
  };
}

/** How a copy differs from its original: it may be its mirror image, and is then moved along. */
interface Copying {
  along: number;
  isMirrored: boolean;
}

export function copyOfSpot(spot: Spot, { along, isMirrored }: Copying): Spot {
  return [along + (isMirrored ? -spot[X] : spot[X]), spot[Y], spot[Z]];
}

export function copyOfPlayer(player: Player, { along, isMirrored }: Copying): Player {
  const own = { ...player, looks: player.looks ?? player.right?.filter((spot) => spot !== undefined) };
  return withSpots(isMirrored ? opposite(own) : own, (spot) => add(spot, [along, 0, 0]));
}

export function copyOfProp(prop: Prop, by: number, how: Copying): Prop {
  const turned = (turn?: Vec3): Vec3 | undefined =>
    turn && how.isMirrored ? [turn[0], -turn[1], -turn[2]] : turn;
  const hands: Partial<Record<string, Key['at']>> = how.isMirrored ? { right: 'left', left: 'right' } : {};
  const keys = prop.keys.map((key): Key => ({
    ...key,
    at: isSpot(key.at) ? copyOfSpot(key.at, how) : (hands[key.at] ?? key.at),
    turn: turned(key.turn ?? prop.turn),
  }));
  return { ...prop, by, keys, rests: prop.rests && copyOfSpot(prop.rests, how) };
}

/** A routine for one, for two: each has its own of all but the furniture that they share. */
function forTwo(routine: Routine): Routine {
  const { players, props = [], plumes = [], abreast } = routine;
  const apart = hasStation(routine) ? abreast : 0;
  // The mirror stands in the middle of the first piece of furniture.
  const axis = (props.find(isFixture)?.keys[0]!.at as Spot | undefined)?.[X] ?? 0;
  const ways: Copying[] =
    apart === undefined
      ? [
          { along: 0, isMirrored: false },
          { along: axis * 2, isMirrored: true },
        ]
      : [-1, 1].map((side) => ({ along: (side * apart) / 2, isMirrored: false }));
  const isShared = (prop: Prop): boolean => {
    const [{ at }] = prop.keys as [Key];
    return isFixture(prop) && (apart === undefined || (at as Spot)[Y] === 0);
  };
  return {
    ...routine,
    players: ways.map((how) => copyOfPlayer(players[0]!, how)),
    props: props.flatMap((prop) =>
      isShared(prop) ? prop : ways.map((how, by) => copyOfProp(prop, by, how)),
    ),
    plumes: ways.flatMap((how) =>
      plumes.map((plume) => ({
        ...plume,
        at: copyOfSpot(plume.at, how),
        toward: plume.toward && copyOfSpot(plume.toward, how),
      })),
    ),
  };
}

const workOf = (verb: Verb, tool?: Actor): Work => ({
  tool: tool?.name ?? verb.tool,
  stuff: 'stuff' in verb ? verb.stuff : undefined,
  state: verb.kind === 'switch' && verb.state !== 'ring' ? verb.state : undefined,
});

/** An activity's routine, fitted to what a beat names and to the number of its players. */
export function routineOf(
  { routine }: Activity,
  verb: Verb,
  { object, goal, tool }: Slots,
  players: number,
): Routine {
  const own =
    typeof routine === 'function' ? routine(measure(object), measure(goal), workOf(verb, tool)) : routine;
  return players > own.players.length ? forTwo(own) : own;
}

/** A routine with somebody standing by, who looks on. */
export function watched(routine: Routine): Routine {
  const spots = (routine.props ?? []).flatMap(({ keys, size }) =>
    keys.map(({ at }) => (isSpot(at) ? at[X] + size / 2 : 0)),
  );
  const at: Spot[] = [[Math.max(0.3, ...spots) + 0.3, 0, 0]];
  const watcher: Player = hasStation(routine)
    ? { at, yaw: -50, looks: [[0, 0.5, 0.2]], feels: 'happy' }
    : { feels: 'happy' };
  return { ...routine, players: [...routine.players, watcher] };
}
