import type { Thing } from '../model.ts';
import { group } from '../modelling/index.ts';
import { printOf } from './print.ts';

/** The share of its depth that is left: enough to keep its parts in order, and to catch a little light. */
const RELIEF = 0.06;

/** The thing as it looks from its best side, pressed flat. */
export function pictureOf({ parts, coat, plan, bestYaw = 25 }: Thing): Thing {
  const still = parts.map((part) => ({ ...part, bone: undefined, halo: undefined, gloss: 0 }));
  const yaw = plan === 'quadruped' ? Math.max(bestYaw, 50) : bestYaw;
  return printOf(group({ scale: [1, 1, RELIEF] }, group({ turn: [0, yaw, 0] }, still)), coat);
}
