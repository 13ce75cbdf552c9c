import type { CameraPlan } from '../../screenplay/screenplay.ts';
import type { Variant } from '../../screenplay/variant.ts';
import type { Member } from '../../script/script.ts';
import type { Take } from '../take.ts';
import { isLiving, type Actor, type Scene } from './scene.ts';

/** A borrowed part is named for its lender, but for a few that only one animal has. */
const BORROWED = / |^(mane|hump|antennae)$/;
/** Wings are best seen in flight, and the rest of these are its own. */
const SEEN_AS_IT_IS = /wings$|^(long|big|pointed|bushy|feathered|two|three|face) /;

export const isHybrid = (variant?: Variant): boolean =>
  Boolean(variant?.has?.some(({ thing }) => thing !== 'face and limbs'));

/** The camera comes close, and goes round one that does not turn by itself. */
export const showcaseOf = ({ shot }: Take): Partial<CameraPlan> =>
  shot.figures[0]?.path ? { snug: true } : { snug: true, move: 'orbit' };

/** Whether it has borrowed legs or feet, which the sea would hide. */
export const isWalker = ({ variant }: Actor): boolean =>
  Boolean(variant?.has?.some(({ thing }) => /(legs|claws)$/.test(thing)));

/** Whether it has a part of another animal, for which the camera must go over it piece by piece. */
export const needsATour = ({ variant }: Actor): boolean =>
  Boolean(variant?.has?.some(({ thing }) => BORROWED.test(thing) && !SEEN_AS_IT_IS.test(thing)));

/** Whether a scene is about one animal with parts that are not its own, which must then be seen closely. */
export function isShowpiece([first]: readonly Member[], { actors: [lead, ...others], ties }: Scene): boolean {
  if (!lead || !isLiving(lead) || !isHybrid(lead.variant) || (first?.count ?? 1) > 1) return false;
  const isBound = ties.some(({ kind }) => kind === 'riding' || kind === 'wearing' || kind === 'holding');
  return needsATour(lead) || !(isBound || others.some(isLiving));
}
