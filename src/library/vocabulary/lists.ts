/** Words are set apart by spaces; an underscore joins the words of a phrase. */
export const listOf = (list: string): string[] => list.split(' ').map((word) => word.replaceAll('_', ' '));

export const wordsOf = (list: string): ReadonlySet<string> => new Set(listOf(list));

/** From each meaning's list of words to a table of each word's meaning. */
export function tableOf<Meaning extends string>(
  lists: Partial<Record<Meaning, string>>,
): ReadonlyMap<string, Meaning> {
  const entries = Object.entries(lists) as [Meaning, string][];
  return new Map(entries.flatMap(([meaning, list]) => listOf(list).map((word) => [word, meaning] as const)));
}
