import type { Measure, Player, Prop, Routine, Spot } from './activity.ts';
import { facing, kept, OBJECT, toAndFro } from './shorthand.ts';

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

export const BOOK = kept('book', 0.3, [0.12, 0.36, 0.3], { ...OBJECT, state: 'open' });

export const POSER: Player = {
  at: [[0.55, 0, 0]],
  yaw: -30,
  left: toAndFro([0.84, 0.8, 0.14], [0.02, 0.03, 0]),
  looks: 'ahead',
  feels: 'happy',
};
