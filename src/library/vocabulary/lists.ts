/** Words are set apart by spaces; an underscore joins the words of a phrase. */
export const listOf = (list: string): string[] =>
  (list.match(/\S+/g) ?? []).map((word) => word.replaceAll('_', ' '));

const sets = new Map<string, Set<string>>();

/** Each list is read once and kept, so it must be the library's own, and not made from a prompt. */
export function isListed(word: string, list: string): boolean {
  if (!sets.has(list)) sets.set(list, new Set(listOf(list)));
  return sets.get(list)!.has(word);
}

/** From each meaning's list of words to [word, meaning] pairs. */
export const pairsOf = <Meaning extends string>(
  lists: Partial<Record<Meaning, string>>,
): (readonly [word: string, meaning: Meaning])[] =>
  (Object.entries(lists) as [Meaning, string][]).flatMap(([meaning, list]) =>
    listOf(list).map((word) => [word, meaning] as const),
  );

/** The list that `listOf` would read these words from. */
export const listed = (words: readonly string[]): string =>
  words.map((word) => word.replaceAll(' ', '_')).join(' ');

/** Every phrase that has one word from each list. */
export const each = (...lists: string[]): string =>
  listed(
    lists
      .map(listOf)
      .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`))),
  );
