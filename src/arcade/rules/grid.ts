export const COLUMNS = 11;
export const ROWS = 14;
export const PLAYER_ROW = 1;
export const TICK_MS = 100;

/** x runs to the right and y upward, both from 0. */
export interface Cell {
  x: number;
  y: number;
}

export const isOnGrid = ({ x, y }: Cell): boolean => x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** The whole numbers from 0 up to, but not including, `count`. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
