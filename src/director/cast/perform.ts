import type { Verb } from '../../library/vocabulary/senses.ts';
import { isOneOf } from '../one-of.ts';
import { isLiving, type Actor } from './scene.ts';

/** Verbs that only tie one thing to another, or that a prompt opens with: "make", "show", "I want". */
export const SLIGHT: Verb[] = ['wear', 'watch', 'do'];
/** Verbs that give way to a livelier one: "sitting and eating" is eating. */
const WEAK: Verb[] = [...SLIGHT, 'idle', 'sit', 'hold', 'move', 'ride'];

/** A house "sits" on a hill and a sign "says" something without moving. */
const FIGURATIVE: Verb[] = ['sit', 'sleep', 'hold', 'work', 'play', 'talk', 'watch', 'bow'];

/** Verbs that are done to a thing far more often than by it. */
export const FORCEFUL: Verb[] = ['throw', 'kick', 'fight'];

/** Verbs that scenery does by itself. */
export const NATURAL: Verb[] = ['explode', 'fall', 'melt', 'grow'];

/** Gives the doers a verb, unless they have a livelier one. */
export function perform(doers: Actor[], verb: Verb): void {
  for (const doer of doers) {
    if (!isLiving(doer) && isOneOf(verb, FIGURATIVE)) continue;
    if (!doer.verb || (isOneOf(doer.verb, WEAK) && !isOneOf(verb, SLIGHT))) doer.verb = verb;
  }
}
