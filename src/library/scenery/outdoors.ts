import type { Hex, Hour } from '../../screenplay/screenplay.ts';
import { HOURS } from '../atmosphere.ts';
import type { Particles, Ridge, World } from '../world.ts';

/** The open air, in the usual light of an hour. */
export const outdoors = (
  hour: Hour,
  visibility = 130,
): Pick<World, 'setting' | 'hour' | 'light' | 'sky' | 'visibility'> => ({
  setting: 'land',
  hour,
  light: HOURS[hour].light,
  sky: HOURS[hour].sky,
  visibility,
});

export const LAWN = ['#86c94f', '#4c9f55'] as const;

export const GREEN_HILLS: readonly Ridge[] = [
  { color: '#4fa65c', peak: '#86c45e', distance: 70, height: 5, jagged: 0 },
  { color: '#3f86a0', distance: 130, height: 13, jagged: 0.2 },
];

/** Pollen, dust or sparks adrift. */
export const motes = (...colors: Hex[]): Particles[] => [
  { count: 70, colors, size: 0.06, velocity: [0.35, 0.1, 0] },
];
