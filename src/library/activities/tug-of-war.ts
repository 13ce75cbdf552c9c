import type { Player, Routine, Spot } from './activity.ts';
import { IN_PLAY, kept, moved, OBJECT } from './shorthand.ts';

const SWAYS = [-0.14, 0.1, -0.06, 0.16];
const tugger = (side: number): Player => {
  const hand = (x: number): Spot[] => SWAYS.map((sway) => [side * x + sway, 0.48, 0.16]);
  return {
    at: SWAYS.map((sway) => [side * 0.82 + sway, 0, 0]),
    yaw: -side * 72,
    pose: 'lean back',
    right: hand(0.5),
    left: hand(0.62),
    looks: 'ahead',
    feels: 'angry',
  };
};
export const TUG_OF_WAR: Routine = {
  players: [tugger(-1), tugger(1)],
  props: [
    moved(
      'taut rope',
      1.7,
      SWAYS.map((sway): Spot => [sway, 0.23, 0.16]),
      { ...IN_PLAY, color: 'brown', squash: [1, 1.9, 1.9] },
    ),
  ],
  pace: 0.6,
};

/** With the rope that the words name, whose slack lies behind. */
export const TUG_ON_A_ROPE: Routine = {
  ...TUG_OF_WAR,
  props: [...TUG_OF_WAR.props!, kept('rope', 0.3, [-1.2, 0, 0.1], OBJECT)],
};
