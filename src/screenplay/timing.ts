import type { Screenplay } from './screenplay.ts';

export const FRAMES_PER_SECOND = 30;

export const secondsOf = ({ frames }: Pick<Screenplay, 'frames'>): number => frames / FRAMES_PER_SECOND;

/** `value` brought into [0, period), from either side. */
export const wrap = (value: number, period = 1): number => value - Math.floor(value / period) * period;
