/** What a company is said to be at, the world that it is in, and what they all do for the story to open on. */
export type Premise = readonly [wordings: string, world: string, does: string, gear?: string];

/** The first that has a word or a phrase of the sentence is used. */
export const PREMISES: readonly Premise[] = [
  ['boat_race sailing_race swimming_race regatta rowing swimming sailing', 'lake', 'cheer'],
  ['sled_race sledding skiing snowball snowman ice_skating skating hockey', 'snow', 'cheer'],
  ['obstacle_course', 'park', 'race', 'hurdle'],
  ['race racing relay marathon sprint', 'stadium', 'race', 'finish line'],
  ['basketball', 'gym', 'cheer', 'basketball hoop'],
  ['soccer football', 'stadium', 'cheer', 'goal'],
  ['volleyball badminton', 'beach', 'cheer', 'sports net'],
  ['tennis', 'tennis court', 'cheer'],
  ['baseball cricket', 'ballpark', 'cheer'],
  ['golf', 'golf course', 'cheer'],
  ['bowling dodgeball gymnastics boxing wrestling', 'gym', 'cheer'],
  ['concert band orchestra music musical karaoke choir song singing jam', 'concert stage', 'sing'],
  ['dance dancing ballet disco', 'theatre', 'dance'],
  [
    'cooking baking cook bake cook_off bake_off kitchen cake dinner breakfast meal pizza',
    'kitchen',
    'wave',
    'counter',
  ],
  ['circus', 'fairground', 'bow', 'circus tent'],
  ['parade marching carnival', 'high street', 'march'],
  ['show performance performing perform trick magic talent stage theater theatre', 'theatre', 'bow'],
  ['tea_party', 'room', 'cheer', 'teapot'],
  ['party birthday celebration', 'room', 'dance', 'cake'],
  ['picnic', 'meadow', 'cheer', 'basket'],
  ['camping camp campsite', 'campsite', 'wave', 'tent'],
  ['treasure_hunt', 'beach', 'search', 'treasure chest'],
  ['tag', 'park', 'run'],
  ['hide_and_seek', 'park', 'search', 'bush'],
  ['painting art', 'room', 'wave', 'painting'],
  ['gardening', 'garden', 'wave', 'watering can'],
];
