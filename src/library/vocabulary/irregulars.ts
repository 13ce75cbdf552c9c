import { tableOf, wordsOf } from './lists.ts';

/** Plurals that no spelling rule leads back from. */
export const IRREGULAR_PLURALS = tableOf({
  man: 'men',
  woman: 'women',
  child: 'children',
  person: 'people',
  mouse: 'mice',
  goose: 'geese',
  foot: 'feet',
  tooth: 'teeth',
  ox: 'oxen',
  cactus: 'cacti',
  octopus: 'octopi',
  fungus: 'fungi',
});

/** Words that only look like a shorter word with an ending: "carry" holds no car. */
export const UNINFLECTED = wordsOf(
  'carry army party belly fairy ready story penny bully puppy poppy busy cooky copy tiny pony ' +
    'evening morning ceiling earring herring pudding wedding boring string spring king ring wing thing ' +
    'seed weed feed need shed sled bed red wicked news lens mars goods',
);
