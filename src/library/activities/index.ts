import type { Verb } from '../verbs/verb.ts';
import { isListed } from '../vocabulary/lists.ts';
import type { Listing } from './activity.ts';
import { LISTINGS } from './listings.pages.ts';
import { pageOf } from './page-of.ts';

/** The kinds of event that are done with the hands. */
const HANDWORK = /^(use|act|take|put|shift|strike|switch|emit|change|wear)$/;

const fetched: Listing[][] = [];

async function listingsUnder(word: string): Promise<Listing[]> {
  const page = pageOf(word);
  fetched[page] ??= (await LISTINGS[page]!()).default;
  return fetched[page].filter(({ verbs }) => isListed(word, verbs));
}

/** The activities that know a verb by its own word or, if it is handwork, as `anything`. */
export async function listingsFor(does: string, { kind }: Verb): Promise<Listing[]> {
  const words = HANDWORK.test(kind) ? [does, 'anything'] : [does];
  return (await Promise.all(words.map(listingsUnder))).flat();
}
