import type { Facts } from '../../rules.ts';
import type { Referent } from './cast.ts';

/** Where a noun phrase stands in its clause. */
export interface Use {
  /** The clause's doers, for any phrase that is not one of them. */
  doers?: Referent[];
  /** Those that the clause has named so far, which a pronoun or "the dog" is not. */
  named?: Referent[];
  /** The verb or preposition before it. */
  context?: Facts;
  /** Whether it does something, or has done to it what is only done to the living. */
  acts?: boolean;
  /** Whether it only says where or with what, so that scenery of its kind would do. */
  isPassing?: boolean;
  /** The thing that it is here, for a place that is climbed or crossed. */
  terrain?: string;
  /** Whether it is one of the bare words that follow a prompt's subject: "a fox, marble statue". */
  isTag?: boolean;
}
