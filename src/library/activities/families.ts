import type { Activity, Company, Listing } from './activity.ts';

/** Each file of activities, with what a scene must have for it to be of use. An earlier row is tried first. */
export const FAMILIES: readonly (readonly [load: () => Promise<{ default: Activity[] }>, needs: Company])[] =
  [
    [() => import('./horseplay.ts'), 'two with hands'],
    [() => import('./steadying.ts'), 'two with hands'],
    [() => import('./services.ts'), 'two with hands'],
    [() => import('./joint-efforts.ts'), 'two with hands'],
    [() => import('./kindnesses.ts'), 'two with hands'],
    [() => import('./holding.ts'), 'two with hands'],
    [() => import('./courtesies.ts'), 'two with hands'],
    [() => import('./assisting.ts'), 'two with hands'],
    [() => import('./nursing.ts'), 'two with hands'],
    [() => import('./contact.ts'), 'two with hands'],
    [() => import('./company.ts'), 'two with hands'],
    [() => import('./together.ts'), 'two with hands'],
    [() => import('./exchanges.ts'), 'two with hands'],
    [() => import('./favours.ts'), 'two with hands'],
    [() => import('./tending.ts'), 'two with hands'],
    [() => import('./games.ts'), 'hands'],
    [() => import('./teamwork.ts'), 'two with hands'],
    [() => import('./labours.ts'), 'two with hands'],
    [() => import('./yardwork.ts'), 'one task'],
    [() => import('./cookery.ts'), 'hands'],
    [() => import('./housework.ts'), 'hands'],
    [() => import('./crafts.ts'), 'hands'],
    [() => import('./hobbies.ts'), 'hands'],
    [() => import('./habits.ts'), 'hands'],
    [() => import('./kitchen.ts'), 'hands'],
    [() => import('./grooming.ts'), 'hands'],
    [() => import('./chores.ts'), 'hands'],
    [() => import('./leisure.ts'), 'hands'],
    [() => import('./exercise.ts'), 'hands'],
    [() => import('./pets.ts'), 'animal'],
    [() => import('./animals.ts'), 'animal'],
    [() => import('./shows.ts'), 'hands'],
    [() => import('./mimes.ts'), 'hands'],
    [() => import('./amusements.ts'), 'hands'],
    [() => import('./stunts.ts'), 'hands'],
    [() => import('./outings.ts'), 'hands'],
    [() => import('./odd-jobs.ts'), 'two with hands'],
    [() => import('./handwork.ts'), 'one task'],
  ];

const fetched: Activity[][] = [];

const familyAt = async (at: number): Promise<Activity[]> =>
  (fetched[at] ??= (await FAMILIES[at]![0]()).default);

/** Fetches the activities that these stand for, each once, in the order that they are tried. */
export async function activitiesOf(listings: readonly Listing[]): Promise<Activity[]> {
  const rows = listings
    .toSorted((a, b) => a.family - b.family || a.row - b.row)
    .map(async ({ family, row }) => (await familyAt(family))[row]!);
  return [...new Set(await Promise.all(rows))];
}
