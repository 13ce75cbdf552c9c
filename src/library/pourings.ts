import type { Hex } from '../screenplay/screenplay.ts';
import { pairsOf } from './vocabulary/lists.ts';

/** The colour of what each thing pours out. Any other vessel pours water. */
export const POURINGS: ReadonlyMap<string, Hex> = new Map(
  pairsOf<Hex>({
    '#ffffff': 'milk glass_of_milk sack salt_shaker',
    '#ff9c2b': 'juice cocktail',
    '#f2b233': 'honey cereal beer champagne',
    '#8a4b22': 'teapot cup hot_chocolate soda coffee_maker',
    '#b52a3a': 'wine_glass squeeze_bottle jar',
  }),
);
