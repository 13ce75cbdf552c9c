import { add } from '../modelling/placement.ts';
import type { Key, Player, Plume, Prop, Routine, Spot } from './activity.ts';
import { circling, kept, MIDDLE, moved, OBJECT, times, toAndFro, TOOL } from './shorthand.ts';

// What the routines in which one person tends another are built from.

/** Whoever is tended is turned to us, so that the hands at work are in plain view. */
export const DOER: Player = { at: [[-0.33, 0, 0.02]], yaw: 70 };
export const OTHER: Player = { at: [[0.2, 0, -0.02]], yaw: -28, looks: 'ahead', feels: 'happy' };

export const PLACES = {
  neck: [0.12, 0.63, 0.17],
  chest: [0.12, 0.53, 0.17],
  face: [0.1, 0.79, 0.18],
  head: [0.1, 0.95, 0.12],
  hand: [-0.04, 0.56, 0.26],
} satisfies Record<string, Spot>;
export type Part = keyof typeof PLACES;

/** Work on a hand is done at arm's length, where neither body hides it. */
export const AT_ARMS_LENGTH: Player = { at: [[-0.5, 0, 0]], yaw: 55 };
export const ARM_OUT: Player = {
  ...OTHER,
  at: [[0.5, 0, 0.02]],
  yaw: -20,
  right: [PLACES.hand],
  looks: [PLACES.hand],
};

const otherFor = (part: Part): Player => (part === 'hand' ? ARM_OUT : OTHER);
const doerFor = (part: Part): Player => (part === 'hand' ? AT_ARMS_LENGTH : DOER);

export const tending = (
  doer: Player,
  other: Player,
  props: Prop[] = [],
  more?: Partial<Routine>,
): Routine => ({
  players: [{ ...DOER, ...doer }, other],
  props,
  tends: true,
  isClose: true,
  pace: 0.3,
  ...more,
});

/** Both hands busy at the near side of a part, so that the arms hide none of it. */
export function fussing(part: Part, ...props: Prop[]): Routine {
  const aside = part === 'face' || part === 'head' ? -0.09 : -0.02;
  const right = toAndFro(add(PLACES[part], [aside, 0, 0.03]), [0.02, 0.025, 0]);
  const left = toAndFro(add(PLACES[part], [aside - 0.04, 0.03, -0.1]), [0.01, -0.02, 0]);
  return tending({ ...doerFor(part), right, left }, otherFor(part), props);
}

/** Holds a thing up, brings it to where it goes, and sets it straight there. */
export function dressing(part: Part, isMadeToBeWorn: boolean): Routine {
  const place = PLACES[part];
  const shown: Spot = [part === 'hand' ? -0.26 : -0.14, part === 'chest' ? 0.5 : 0.6, 0.3];
  const { right = [], left = [] } = fussing(part).players[0]!;
  const below = part === 'chest' ? -0.07 : -0.2;
  const fixed: Key =
    part === 'hand'
      ? { at: 'right', by: 1 }
      : { at: add(place, [part === 'head' ? -0.08 : 0.02, below, 0.03]) };
  const onIt: Key = isMadeToBeWorn ? { at: 'worn', by: 1 } : fixed;
  const item = moved(
    'ribbon',
    isMadeToBeWorn ? 0.34 : part === 'neck' ? 0.27 : 0.19,
    [...times<Key['at']>(3, 'right'), onIt],
    { ...OBJECT, grip: MIDDLE, staysOn: 1, isKept: true },
  );
  const reach = <Each>(spots: readonly Each[]): (Each | Spot)[] => [
    shown,
    shown,
    spots[0]!,
    ...times(2, ...spots),
    ...times<Spot>(2, [shown[0] - 0.06, 0.46, 0.18]),
  ];
  return tending({ ...doerFor(part), right: reach(right), left: reach(left) }, otherFor(part), [item], {
    once: true,
    pace: 0.45,
  });
}

export const rubbing = (part: Part, tool: Prop | undefined, plume: Omit<Plume, 'at'>): Routine =>
  tending(
    { ...doerFor(part), right: circling(add(PLACES[part], [-0.07, 0, 0.02]), [0.04, 0, 0], [0, 0.05, 0]) },
    otherFor(part),
    tool ? [{ ...tool, ...TOOL }] : [],
    {
      plumes: [{ ...plume, at: PLACES[part] }],
      pace: 0.18,
    },
  );

export const FOOT: Spot = [0.06, 0.1, 0.14];
export const atFoot = (props: Prop[], plumes?: Plume[]): Routine =>
  tending(
    {
      at: [[-0.34, 0, 0.06]],
      stance: 'on one knee',
      pose: 'incline',
      right: toAndFro([0.04, 0.16, 0.2], [0.04, 0.025, 0]),
      left: toAndFro([0, 0.16, 0.04], [-0.03, 0.025, 0]),
    },
    { ...OTHER, at: [[0.3, 0, -0.02]], yaw: -52, pose: 'foot out', looks: [FOOT] },
    props,
    { plumes, isClose: false },
  );

/** Stands behind somebody who sits, to get at their hair or their shoulders. */
export const fromBehind = (right: Spot[], left: Spot[], props: Prop[] = [], plumes?: Plume[]): Routine =>
  tending(
    { at: [[-0.3, 0, -0.04]], yaw: 66, right, left },
    { at: [[0.2, 0, 0.04]], yaw: 48, sits: true, looks: 'ahead', feels: 'happy' },
    [kept('stool', 0.26, [0.2, 0, 0.04]), ...props],
    { plumes, pace: 0.34 },
  );

export const PARTS = Object.keys(PLACES) as Part[];
