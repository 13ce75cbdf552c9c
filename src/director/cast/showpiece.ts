import type { CameraPlan } from '../../screenplay/screenplay.ts';
import type { Variant } from '../../screenplay/variant.ts';
import type { Member } from '../../script/script.ts';
import type { Take } from '../take.ts';
import { isLiving, type Actor, type Scene } from './scene.ts';

export const isHybrid = (variant?: Variant): boolean =>
  Boolean(variant?.has?.some(({ thing }) => thing !== 'face and limbs'));

/** The camera comes close, and goes round one that does not turn by itself. */
export const showcaseOf = ({ shot }: Take): Partial<CameraPlan> =>
  shot.figures[0]?.path ? { snug: true } : { snug: true, move: 'orbit' };

/** Whether it has borrowed legs or feet, which the sea would hide. */
export const isWalker = ({ variant }: Actor): boolean =>
  Boolean(variant?.has?.some(({ thing }) => /(legs|claws)$/.test(thing)));

/** Whether a scene is about one animal with parts that are not its own, which must then be seen closely. */
export function isShowpiece([first]: readonly Member[], { actors: [lead, ...others], ties }: Scene): boolean {
  const isBound = ties.some(({ kind }) => kind === 'riding' || kind === 'wearing' || kind === 'holding');
  const isAlone = (first?.count ?? 1) === 1 && !others.some(isLiving);
  return lead !== undefined && isLiving(lead) && isHybrid(lead.variant) && isAlone && !isBound;
}
