import type { Measure, Player, Prop, Routine, Spot } from './activity.ts';
import { facing, kept, moved, OBJECT, rolled, toAndFro, yawed } from './shorthand.ts';

// What the routines for two are built from.

export const along = (spot: Spot, xs: readonly number[], rises: readonly number[] = []): Spot[] =>
  xs.map((x, step) => [spot[0] + x, spot[1] + (rises[step] ?? 0), spot[2]]);

export const large = (it: Measure): Measure => {
  const by = Math.max(1, 0.6 / it.size);
  return {
    ...it,
    size: it.size * by,
    width: it.width * by,
    height: it.height * by,
    depth: it.depth * by,
    top: it.top * by,
  };
};

/** Shoulder to shoulder, with one thing held up between them. */
export const sharing = (thing: Prop, more?: Partial<Player>): Routine => ({
  isClose: true,
  players: facing({
    at: [[-0.27, 0, 0]],
    yaw: 22,
    right: [[-0.22, 0.46, 0.3]],
    looks: [[0, 0.4, 0.4]],
    feels: 'happy',
    ...more,
  }),
  props: [thing],
});

/** Two face each other, close enough to touch. */
export const faceToFace = (player: Partial<Player>, more?: Partial<Routine>): Routine => ({
  players: facing({ at: [[-0.36, 0, 0]], yaw: 62, looks: 'ahead', feels: 'happy', ...player }),
  isClose: true,
  ...more,
});

export const BOOK = kept('book', 0.3, [0.12, 0.36, 0.3], { ...OBJECT, state: 'open' });

export const POSER: Player = {
  at: [[0.55, 0, 0]],
  yaw: -30,
  left: toAndFro([0.84, 0.8, 0.14], [0.02, 0.03, 0]),
  looks: 'ahead',
  feels: 'happy',
};

/** A routine for two, with each in the other's part. */
export function swapped({ players, props = [], ...rest }: Routine): Routine {
  const other = (by?: number): number | undefined => (by === undefined ? undefined : 1 - by);
  return {
    ...rest,
    players: players.toReversed(),
    props: props.map((prop) => ({
      ...prop,
      by: other(prop.by ?? 0),
      staysOn: other(prop.staysOn),
      keys: prop.keys.map((key) => ({ ...key, by: other(key.by) })),
    })),
  };
}

export const STROLL = [-0.55, -0.33, -0.11, 0.11, 0.33, 0.55];

/** Two walk to our right, the second a little ahead and further off, so that both are seen. */
export const strolling = (near: Partial<Player>, far: Partial<Player>, ...props: Prop[]): Routine => ({
  players: [
    { at: along([-0.24, 0, 0.14], STROLL), yaw: 48, looks: 'ahead', feels: 'happy', ...near },
    { at: along([0.24, 0, -0.12], STROLL), yaw: 48, looks: 'ahead', feels: 'happy', ...far },
  ],
  props,
  pace: 0.6,
  once: true,
});

/** Where the hands of two who stroll meet. */
export const JOINED = along([0.02, 0.44, 0.12], STROLL);

/** It rises from its footings while they work at it from each side. */
export function assembling(it: Measure, tool?: string): Routine {
  const stages = [0.25, 0.25, 0.45, 0.45, 0.65, 0.65, 0.85, 0.85, 1, 1];
  const x = -it.width / 2;
  const right = stages.map((share, step): Spot => [
    x + (tool ? -0.08 : 0.1),
    Math.max(tool ? 0.3 : 0.14, Math.min(it.height * share, 0.62)) + (step % 2 ? 0 : 0.12),
    0.18,
  ]);
  return {
    players: [
      {
        at: [[x - 0.3, 0, 0.04]],
        yaw: 62,
        pose: 'incline',
        right,
        left: right.map(([, y]) => [x + 0.04, Math.min(y, 0.42), -0.04]),
      },
    ],
    props: [
      moved(
        it.thing,
        it.size,
        stages.map((height) => ({ at: [0, 0, 0], squash: [1, height, 1] })),
        { ...OBJECT, ...yawed(it.yaw) },
      ),
      ...(tool
        ? [
            kept(tool, 0.28, 'right', rolled(-50)),
            kept('toolbox', 0.3, [x - 0.62, 0, 0.3], { state: 'open' }),
          ]
        : []),
    ],
    pace: 0.38,
    once: true,
    sound: tool ? 'hit' : undefined,
  };
}

/** Holds it out in both hands. */
export const HOLDER: Player = {
  at: [[0.5, 0, 0]],
  yaw: -52,
  left: [[0.26, 0.44, 0.24]],
  right: [[0.16, 0.48, 0.04]],
};

export const heldOut = ({ thing, size }: Measure, more?: Partial<Prop>): Prop =>
  kept(thing, Math.min(Math.max(size, 0.4), 0.6), 'left', {
    ...OBJECT,
    by: 1,
    grip: [0.92, 0.5, 0.7],
    ...more,
  });
