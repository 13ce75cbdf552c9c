import type { Files } from '../../../../library/load.ts';

/**
 * Sorts items onto pages by name. The build runs this and ships each page as a file (see `tools/build/flatten.ts`),
 * so a browser neither fetches the whole of the data nor sorts it.
 */
export function bind<Item, Page>(
  items: Iterable<Item>,
  nameOf: (item: Item) => string,
  pageOf: (items: Item[]) => Page,
): Files<Page> {
  const groups: Record<string, Item[]> = {};
  for (const item of items) (groups[nameOf(item)] ??= []).push(item);
  return Object.fromEntries(
    Object.entries(groups).map(([name, group]) => [name, () => Promise.resolve({ default: pageOf(group) })]),
  );
}
