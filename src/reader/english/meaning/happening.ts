import type { DraftBeat } from '../../draft/draft.ts';
import type { Clause, Part } from '../grammar/clause.ts';
import type { Tagged } from '../grammar/tag.ts';
import type { ClauseKind } from '../words/tables/clause-kinds.ts';
import type { Referent } from './cast.ts';

/** What a clause's verb means there. */
export interface Sense {
  kind: ClauseKind;
  /** The library's verb. */
  does?: string;
  /** Whether that only stands in for the typed one. */
  isNear?: boolean;
  /** The words that it was read from. */
  terms: Tagged[];
  /** The clause's parts and particles, less those that belong to the verb. */
  parts: Part[];
  particles: Tagged[];
  /** For the rules. */
  facts: Set<string>;
}

/** One clause while it is being read. Its parts fill it in, and then it becomes beats. */
export interface Happening extends Sense {
  clause: Clause;
  subjects: Referent[];
  doers: Referent[];
  objects: Referent[];
  /** Those that its subjects are against, whatever else they do. */
  rivals: Referent[];
  /** All that it has named so far. */
  named: Referent[];
  beat: Partial<DraftBeat>;
  /** Words that are shown if its beat is. */
  credits: [term: Tagged, gives: 'does' | 'where' | 'part' | 'becomes' | 'feels' | 'pace' | 'text'][];
  /** The noun that bears what is written. */
  bearer?: Referent;
}
