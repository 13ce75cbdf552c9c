import type { Joint } from '../../../library/vocabulary/senses.ts';
import type { Span } from '../../span.ts';
import type { NounPhrase, VerbPhrase } from './phrases.ts';
import type { Tagged } from './tag.ts';

/** A clause's object, or a preposition with its nouns. */
export interface Part {
  link?: Tagged;
  nouns: NounPhrase[];
  /** The noun phrase that it comes straight after. */
  host?: NounPhrase;
  /** Whether it comes before the verb, or in a clause that has none. */
  isEarly: boolean;
}

/** One verb, or none, with all that belongs to it. */
export interface Clause extends Span {
  /** What joins it to the clause before. */
  joint?: Joint;
  opensSentence: boolean;
  /** A clause that names no doer has the same phrases as the one that does. */
  subjects: NounPhrase[];
  /** Whether its subjects are borrowed so. */
  borrows: boolean;
  verb?: VerbPhrase;
  /** Whether it comes to an end, though its verb ends in "ing": "after licking a stamp". */
  isBounded?: boolean;
  parts: Part[];
  /** Particles, adverbs, directions for the camera and quotations. */
  extras: Tagged[];
}

/** Stands for the doer of a verb that has none, as in "playing guitar". */
export const NOBODY: NounPhrase = { is: 'phrase', terms: [], start: 0, end: 0 };
