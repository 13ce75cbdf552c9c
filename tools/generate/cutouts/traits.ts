import type { Traits } from '../../../src/library/cutouts/cutout.ts';
import { listOf } from '../../../src/library/vocabulary/lists.ts';

/** Unicode's subgroups that become cut-outs, with what their members have in common. */
const SUBGROUPS: readonly (readonly [subgroups: RegExp, traits: Traits])[] = [
  [/^face-costume|^person-fantasy/, { category: 'creature', metres: 1.2 }],
  [
    /^animal-(mammal|reptile|amphibian)/,
    { category: 'animal', metres: 1.2, habitat: 'forest', profile: true },
  ],
  [/^animal-bird/, { category: 'animal', metres: 0.6, habitat: 'meadow', profile: true }],
  [/^animal-marine/, { category: 'animal', metres: 0.5, habitat: 'underwater' }],
  [/^animal-bug/, { category: 'animal', metres: 0.05, habitat: 'meadow' }],
  [/^plant/, { category: 'plant', metres: 0.4, habitat: 'meadow' }],
  [/^food|^drink/, { category: 'food', metres: 0.18, habitat: 'kitchen' }],
  [/^dishware/, { category: 'object', metres: 0.25, habitat: 'kitchen' }],
  [/^place-(building|religious|other|geographic)/, { category: 'building', metres: 18, habitat: 'meadow' }],
  [/^transport-ground/, { category: 'vehicle', metres: 5, habitat: 'city', natural: 'drive', profile: true }],
  [/^transport-water/, { category: 'vehicle', metres: 6, habitat: 'ocean', natural: 'sail', profile: true }],
  [/^transport-air/, { category: 'vehicle', metres: 6, habitat: 'sky', natural: 'float' }],
  [/^sky/, { category: 'object', metres: 4, natural: 'float' }],
  [/^clothing/, { category: 'clothing', metres: 0.4, habitat: 'room' }],
  [/^sport/, { category: 'object', metres: 0.4, habitat: 'stadium' }],
  [/^music|^sound/, { category: 'object', metres: 0.7, habitat: 'concert stage' }],
  [
    /^(face|cat-face|monkey-face|heart|emotion|hand|body|religion|geometric|math|punctuation|warning|other-symbol)/,
    { category: 'object', metres: 0.5 },
  ],
  [
    /^(place-map|hotel|time|event|award|game|arts|phone|computer|light|book|money|mail|writing|office|lock|tool|science|medical|household|other-object)/,
    { category: 'object', metres: 0.35, habitat: 'room' },
  ],
];

const STREET_FURNITURE: Partial<Traits> = {
  category: 'object',
  metres: 1.2,
  natural: undefined,
  profile: false,
};

/** Where a cut-out differs from its subgroup, by its name in the library. */
const EXCEPTIONS: readonly (readonly [names: string, traits: Partial<Traits>])[] = [
  ['gorilla orangutan boar bison ox water_buffalo moose llama donkey kangaroo', { metres: 2.2 }],
  ['mammoth rhinoceros hippopotamus sauropod', { metres: 4 }],
  ['rat hamster chipmunk hedgehog bat lizard skunk beaver otter badger chick feather', { metres: 0.35 }],
  [
    'wolf fox raccoon lion hamster bear polar_bear koala panda frog bat sloth otter owl peacock phoenix feather wing paw_prints',
    { profile: false },
  ],
  ['bat dove phoenix eagle butterfly bee mosquito fly', { natural: 'fly' }],
  ['whale dolphin shark tropical_fish pufferfish fish', { natural: 'swim', profile: true }],
  ['squid jellyfish octopus shrimp', { natural: 'swim' }],
  ['seal', { habitat: 'snow', metres: 1.6, profile: true }],
  ['seashell crab oyster', { habitat: 'beach', metres: 0.2 }],
  ['snail caterpillar ant cricket bee', { profile: true }],
  ['scorpion', { habitat: 'desert' }],
  ['ox water_buffalo ram goat donkey turkey rooster chick goose llama', { habitat: 'farm' }],
  ['rhinoceros hippopotamus kangaroo bison', { habitat: 'savanna' }],
  ['feather wing paw_prints seashell coral spider_web', { category: 'object' }],
  [
    'bus_stop railway_track barrel fuel_pump wheel siren roadblock roller_skate anchor life_ring',
    STREET_FURNITURE,
  ],
  ['scooter wheelchair moped', { metres: 1.4 }],
  ['brick log barber_pole', { category: 'object', metres: 0.8 }],
  ['slide hut', { metres: 4 }],
  ['thermometer fire droplet snowman', { natural: undefined, metres: 1 }],
  ['tornado', { natural: 'spin', metres: 30, habitat: 'meadow' }],
  ['snowman snowflake sled ice_skate curling_stone ice_cube', { habitat: 'snow' }],
  [
    'elevator shower coffin gravestone moai goal slot_machine file_cabinet mirror window shopping_cart sled telescope satellite_dish mailbox broom',
    { metres: 1.6 },
  ],
  ['ring coin key pill dice paperclip pushpin safety_pin', { metres: 0.05 }],
  ['graduation_cap sun_hat army_helmet hard_hat ribbon', { wornOn: 'head' }],
  ['goggles diving_mask mask', { wornOn: 'face' }],
  ['necklace medal stethoscope', { wornOn: 'neck' }],
  ['kimono sari blouse karate_uniform jersey', { wornOn: 'body', metres: 0.7 }],
  ['basket bucket jar amphora shopping_cart nest shopping_bag toolbox', { hollow: true }],
];

/** Undefined for an emoji of a kind that gets no cut-out: flags, signs, letters, people in poses. */
export function traitsOf(name: string, subgroup: string): Traits | undefined {
  const common = SUBGROUPS.find(([subgroups]) => subgroups.test(subgroup))?.[1];
  const own = EXCEPTIONS.filter(([names]) => listOf(names).includes(name)).map(([, traits]) => traits);
  return common && (Object.assign({}, common, ...own) as Traits);
}

/** Faces, hands and marks decorate a prompt more often than they are its subject. */
export const isDecoration = (subgroup: string): boolean =>
  /^(face-(?!costume)|cat-face|monkey-face|heart|emotion|hand|body|math|punctuation|warning|other-symbol)/.test(
    subgroup,
  );
