import type { Thing } from '../model.ts';
import { WRIGGLING } from '../motions/wriggling.ts';

/** A swimmer's body and motions, for something that keeps to the ground as walkers do: a snake, a crab. */
export const crawling = (thing: Thing): Thing => ({
  ...thing,
  plan: 'quadruped',
  natural: 'idle',
  motions: WRIGGLING,
});
