import type { Action } from '../../../../screenplay/screenplay.ts';
import { doersOf, type Beat } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA, type Actor } from '../../../cast/scene.ts';
import type { StagedBeat } from '../../deed.ts';
import type { Context } from '../rule.ts';

export const isAnimal = (actor?: Actor): actor is Actor => actor !== undefined && isA(actor, 'animal');

const isOf = (beat: Beat, { doer, what }: Context): boolean =>
  (beat.who ? doersOf(beat) : [beat.what]).includes((doer ?? what)?.id);

/** What the same doer did last, and what it does next. */
export const lastOwn = (context: Context): StagedBeat | undefined =>
  context.earlier.findLast((beat) => isOf(beat, context));
export const nextOwn = (context: Context): Beat | undefined =>
  context.later.find((beat) => isOf(beat, context));

/** How a beat's doer goes, if it goes anywhere. A thing that rolls by itself does. */
export function gaitIn(beat?: Beat): Action | 'any' | undefined {
  const verb = beat && verbOf(beat);
  if (verb?.kind === 'go') return verb.gait ?? 'any';
  if (verb?.kind === 'send') return verb.by === 'roll' && !(beat!.who && beat!.what) ? 'roll' : undefined;
  return verb?.kind === 'ride' || verb?.kind === 'chase' ? 'any' : undefined;
}
