import { listOf, pairsOf } from './lists.ts';

/** Plurals that no spelling rule leads back from. */
export const IRREGULAR_PLURALS: ReadonlyMap<string, string> = new Map(
  pairsOf({
    man: 'men',
    child: 'children',
    person: 'people',
    mouse: 'mice',
    goose: 'geese',
    foot: 'feet',
    tooth: 'teeth',
    ox: 'oxen',
    cactus: 'cacti',
    octopus: 'octopi',
  }),
);

/** Adjectives that no spelling rule leads back from. */
export const IRREGULAR_ADJECTIVES: ReadonlyMap<string, string> = new Map(
  pairsOf({ fire: 'fiery', winter: 'wintry' }),
);

/** Words that only look like a shorter word with an ending: "carry" holds no car. */
export const UNINFLECTED: ReadonlySet<string> = new Set(
  listOf(
    'carry carries carried army party fairy bully pony evening earring herring seed news mars goods ' +
      'shorts ramen omen deserted story barry gravy tidy frances reeves',
  ),
);
