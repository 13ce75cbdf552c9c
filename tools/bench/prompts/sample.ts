import { Random } from '../../../src/screenplay/random.ts';

/** `count` of the items, drawn the same way every time, in their own order. */
export function sampleOf<Item>(items: readonly Item[], count: number, purpose: string): Item[] {
  const random = new Random(1, purpose);
  const draws = items.map(() => random.next());
  const cut = draws.toSorted((a, b) => a - b)[count] ?? 1;
  return items.filter((_, index) => draws[index]! < cut);
}
