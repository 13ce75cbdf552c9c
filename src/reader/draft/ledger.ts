import type { Field } from '../reading.ts';
import type { Span } from '../span.ts';
import type { DraftBeat, DraftScene, Entity } from './draft.ts';

export type Owner = Entity | DraftBeat | DraftScene;

export interface Credit extends Span {
  gives: Field;
  owner?: Owner;
  item?: string;
}

/**
 * Keeps what each word gave. A word counts as shown only if it is written here and its owner reaches the
 * script, so whatever the rules overlook is reported, not lost.
 */
export class Ledger {
  readonly credits: Credit[] = [];

  /** By where each starts, the words that were read as part of a thing. That alone does not show them. */
  readonly wholes = new Map<number, Entity>();

  credit({ start, end }: Span, gives: Field, owner?: Owner, item?: string): void {
    this.credits.push({ start, end, gives, owner, item });
  }

  /** For words that only hold a sentence together, such as the "starts" of "starts to run". Never for a thing or a part. */
  excuse(...spans: Span[]): void {
    for (const span of spans) this.credit(span, 'nothing');
  }

  /** For words that ask for something to be left out. */
  deny(...spans: Span[]): void {
    for (const span of spans) this.credit(span, 'absence');
  }
}
