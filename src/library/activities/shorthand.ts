import type { Vec3 } from '../../screenplay/screenplay.ts';
import { add } from '../modelling/placement.ts';
import type { Key, Measure, Player, Plume, Prop, Routine, Spot } from './activity.ts';

type More = Partial<Omit<Prop, 'keys'>>;

export const OBJECT = { plays: 'object' } as const;
export const GOAL = { plays: 'goal' } as const;
export const TOOL = { plays: 'tool' } as const;
export const IN_PLAY = { isInPlay: true } as const;
export const HERE: Spot[] = [[0, 0, 0]];
export const MIDDLE: Vec3 = [0.5, 0.5, 0.5];

export const yawed = (yaw: number): Pick<Key, 'turn'> => ({ turn: [0, yaw, 0] });
export const rolled = (roll: number): Pick<Key, 'turn'> => ({ turn: [0, 0, roll] });

/** A prop that is somewhere else at each step. */
export const moved = (
  thing: string,
  size: number,
  keys: readonly (Key | Key['at'])[],
  more?: More,
): Prop => ({
  thing,
  size,
  keys: keys.map(
    (key) => (typeof key === 'object' && 'at' in key && !Array.isArray(key) ? key : { at: key }) as Key,
  ),
  ...more,
});

/** A prop that stays in one place, or in one hand. */
export const kept = (thing: string, size: number, at: Key['at'], more?: More): Prop =>
  moved(thing, size, [at], more);

/** A measured thing, as it stands. */
export const standing = ({ thing, size, yaw }: Measure, at: Spot, more?: More): Prop =>
  kept(thing, size, at, { ...OBJECT, ...yawed(yaw), ...more });

export const times = <Value>(count: number, ...values: Value[]): Value[] =>
  Array.from({ length: count }, () => values).flat();

export const toAndFro = (middle: Spot, reach: Vec3): Spot[] => [add(middle, reach, -1), add(middle, reach)];

/** Four points round an ellipse. */
export const circling = (middle: Spot, across: Vec3, along: Vec3): Spot[] => [
  add(middle, across, -1),
  add(middle, along),
  add(middle, across),
  add(middle, along, -1),
];

export const shifted = (spots: readonly Spot[], by: Vec3): Spot[] => spots.map((spot) => add(spot, by));

/** The height of a counter or a table that is worked at. */
export const TOP = 0.39;
export const COUNTER = kept('counter', 0.86, [0, 0, 0], { squash: [1.3, 1, 1] });
export const TABLE = kept('dining table', 0.8, [0, 0, 0], { squash: [1.35, 1, 0.9] });
/** A chair each side of the middle, `x` from it, turned toward each other. */
export const facingChairs = (x: number, yaw: number, z = 0): Prop[] =>
  [-1, 1].map((side) => kept('chair', 0.56, [side * x, 0, z], yawed(-side * yaw)));
/** Across a counter from us, so that both face and hands are seen. */
export const BEHIND = { at: [[0, 0, -0.37]], yaw: 8 } satisfies Player;
/** How far apart two work at one counter. */
export const ABREAST = 0.58;

/** Both hands at work on a counter, seen from the hips up. */
export const atCounter = (right: Spot[], left: Spot[], props: Prop[], more?: Partial<Routine>): Routine => ({
  players: [{ ...BEHIND, right, left, looks: [[0, TOP, 0.3]] }],
  props: [COUNTER, ...props],
  abreast: ABREAST,
  pace: 0.26,
  isClose: true,
  ...more,
});

/** Hands at work where one stands, seen from the hips up. */
export const inPlace = (
  right: Spot[],
  left: Player['left'],
  props: Prop[],
  more?: Partial<Routine>,
): Routine => ({
  players: [{ yaw: 10, right, left, looks: 'ahead' }],
  props,
  isClose: true,
  pace: 0.25,
  ...more,
});

export const steamAt = (at: Spot): Plume => ({ stuff: 'smoke', at, size: 0.16, color: '#ffffff' });

/** A prop that is not there until a step. */
export const fromStep = (step: number, ...keys: (Key | Key['at'])[]): (Key | Key['at'])[] => [
  ...times<'gone'>(step, 'gone'),
  ...keys,
];

/** Takes each of some things from one spot to another, with the right hand. */
export function stowing(
  items: readonly (More & { thing: string; size: number; from: Key | Spot; to: Key | Spot })[],
): { right: Spot[]; props: Prop[] } {
  const keyOf = (key: Key | Spot): Key => (Array.isArray(key) ? { at: key as Spot } : (key as Key));
  const handAt = (key: Key | Spot, size: number): Spot => add(keyOf(key).at as Spot, [0, size * 0.4, 0.03]);
  const right = items.flatMap(({ from, to, size }) => [handAt(from, size), handAt(to, size)]);
  return {
    right: [...right, right.at(-1)!],
    props: items.map(({ thing, size, from, to, ...more }, turn) =>
      moved(thing, size, [...times(turn * 2 + 1, keyOf(from)), 'right', keyOf(to)], {
        grip: MIDDLE,
        ...more,
      }),
    ),
  };
}

/** A player with each of its spots changed. */
export function withSpots(player: Player, change: (spot: Spot) => Spot): Player {
  const { at, right, left, looks } = player;
  const changed = (spots?: Player['right']): Player['right'] => spots?.map((spot) => spot && change(spot));
  return {
    ...player,
    at: at?.map(change),
    right: changed(right),
    left: changed(left),
    looks: looks === 'ahead' ? looks : looks?.map(change),
  };
}

/** A player's mirror image, across the middle of the station. */
export function opposite(player: Player): Player {
  const { yaw = 0, right, left, ...rest } = withSpots(player, ([x, y, z]) => [-x, y, z]);
  return {
    ...rest,
    yaw: typeof yaw === 'number' ? -yaw : yaw.map((each = 0) => -each),
    right: left,
    left: right,
  };
}

export const facing = (player: Player): Player[] => [player, opposite(player)];

/** A routine that has an end, played from there back to its start. */
export function undone({ players, props = [], ...rest }: Routine): Routine {
  const steps = Math.max(...props.map(({ keys }) => keys.length), players[0]!.right?.length ?? 0);
  const backward = <Value>(values: readonly Value[]): Value[] =>
    Array.from({ length: steps }, (_, step) => values[Math.min(steps - 1 - step, values.length - 1)]!);
  return {
    ...rest,
    players: players.map((player) => ({ ...player, right: player.right && backward(player.right) })),
    props: props.map((prop) => ({ ...prop, keys: backward(prop.keys) })),
  };
}
