import type { Draft } from '../../draft/draft.ts';
import type { Ledger } from '../../draft/ledger.ts';
import type { Trace } from '../../rules.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import type { Cast, Referent } from './cast.ts';
import type { Happening } from './happening.ts';
import type { Scenes } from './scenes.ts';

/** What has been read so far. Each clause adds to it. */
export interface Story {
  prompt: string;
  /** Whether it is long enough to be a plot, which speaks of much that is never in view. */
  isProse: boolean;
  /** Every word met so far and in the passage at hand, as facts. They tell a baseball pitcher from a jug. */
  topic: Set<string>;
  draft: Draft;
  cast: Cast;
  scenes: Scenes;
  ledger: Ledger;
  trace: Trace;
  /** Whom each noun phrase spoke of, for a later verb that borrows it. */
  meanings: Map<NounPhrase, Referent[]>;
  /** How many events have been told in the past tense, whether or not they can be shown. */
  pastEvents: number;
  /** The length of all the clauses that have given no beat. */
  idleCharacters: number;
  last?: Happening;
  /** Where the last clause's beats start, for a clause that says what came before them. */
  lastBeatAt: number;
}
