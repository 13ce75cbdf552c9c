import type { Files } from '../load.ts';
import { listed, listOf } from '../vocabulary/lists.ts';
import type { Listing } from './activity.ts';
import { FAMILIES } from './families.ts';
import { pageOf, PAGES } from './page-of.ts';

async function listingsOn(page: number): Promise<Listing[]> {
  const families = await Promise.all(FAMILIES.map(async ([load]) => (await load()).default));
  return families.flatMap((rows, family) =>
    rows.flatMap((activity, row) => {
      const verbs = listed(listOf(activity.verbs).filter((verb) => pageOf(verb) === page));
      return verbs ? { ...activity, routine: undefined, verbs, family, row } : [];
    }),
  );
}

/** What each activity asks of a beat, by verb, so that a routine is fetched only for a beat that it fits. */
export const LISTINGS: Files<Listing[]> = Object.fromEntries(
  Array.from({ length: PAGES }, (_, page) => [page, async () => ({ default: await listingsOn(page) })]),
);
