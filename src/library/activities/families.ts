import type { Activity, Company, Listing } from './activity.ts';

type Rows = Promise<{ default: Activity[] }>;

/** Each file of activities, with what a scene must have for it to be of use. An earlier row is tried first. */
export const FAMILIES: readonly (readonly [load: () => Rows, needs: Company])[] = [
  [(): Rows => import('./horseplay.ts'), 'two with hands'],
  [(): Rows => import('./steadying.ts'), 'two with hands'],
  [(): Rows => import('./services.ts'), 'two with hands'],
  [(): Rows => import('./joint-efforts.ts'), 'two with hands'],
  [(): Rows => import('./kindnesses.ts'), 'two with hands'],
  [(): Rows => import('./holding.ts'), 'two with hands'],
  [(): Rows => import('./courtesies.ts'), 'two with hands'],
  [(): Rows => import('./assisting.ts'), 'two with hands'],
  [(): Rows => import('./nursing.ts'), 'two with hands'],
  [(): Rows => import('./contact.ts'), 'two with hands'],
  [(): Rows => import('./company.ts'), 'two with hands'],
  [(): Rows => import('./together.ts'), 'two with hands'],
  [(): Rows => import('./exchanges.ts'), 'two with hands'],
  [(): Rows => import('./favours.ts'), 'two with hands'],
  [(): Rows => import('./tending.ts'), 'two with hands'],
  [(): Rows => import('./games.ts'), 'hands'],
  [(): Rows => import('./teamwork.ts'), 'two with hands'],
  [(): Rows => import('./labours.ts'), 'two with hands'],
  [(): Rows => import('./yardwork.ts'), 'one task'],
  [(): Rows => import('./cookery.ts'), 'hands'],
  [(): Rows => import('./housework.ts'), 'hands'],
  [(): Rows => import('./crafts.ts'), 'hands'],
  [(): Rows => import('./hobbies.ts'), 'hands'],
  [(): Rows => import('./habits.ts'), 'hands'],
  [(): Rows => import('./kitchen.ts'), 'hands'],
  [(): Rows => import('./grooming.ts'), 'hands'],
  [(): Rows => import('./chores.ts'), 'hands'],
  [(): Rows => import('./leisure.ts'), 'hands'],
  [(): Rows => import('./exercise.ts'), 'hands'],
  [(): Rows => import('./pets.ts'), 'animal'],
  [(): Rows => import('./animals.ts'), 'animal'],
  [(): Rows => import('./shows.ts'), 'hands'],
  [(): Rows => import('./mimes.ts'), 'hands'],
  [(): Rows => import('./amusements.ts'), 'hands'],
  [(): Rows => import('./stunts.ts'), 'hands'],
  [(): Rows => import('./outings.ts'), 'hands'],
  [(): Rows => import('./odd-jobs.ts'), 'two with hands'],
  [(): Rows => import('./handwork.ts'), 'one task'],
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
