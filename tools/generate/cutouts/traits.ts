import type { Traits } from '../../../src/library/cutouts/cutout.ts';
import { listOf } from '../../../src/library/vocabulary/lists.ts';

/** What the members of Unicode's subgroups have in common. The rest are symbols. */
const SUBGROUPS: readonly (readonly [subgroups: RegExp, traits: Traits])[] = [
  [/^face-costume|^person-fantasy/, { category: 'creature', metres: 1.2 }],
  [/^person-sport/, { category: 'person', metres: 1.7, habitat: 'stadium', natural: 'play' }],
  [/^person/, { category: 'person', metres: 1.4, habitat: 'room' }],
  [
    /^animal-(mammal|reptile|amphibian)/,
    { category: 'animal', metres: 1.2, habitat: 'woods', profile: true },
  ],
  [/^animal-bird/, { category: 'animal', metres: 0.6, habitat: 'meadow', profile: true }],
  [/^animal-marine/, { category: 'animal', metres: 0.5, habitat: 'underwater' }],
  [/^animal-bug/, { category: 'animal', metres: 0.05, habitat: 'meadow' }],
  [/^plant/, { category: 'plant', metres: 0.4, habitat: 'meadow', affords: ['edible'] }],
  [/^drink/, { category: 'food', metres: 0.18, habitat: 'kitchen', affords: ['drinkable'] }],
  [/^food/, { category: 'food', metres: 0.18, habitat: 'kitchen' }],
  [/^dishware/, { category: 'object', metres: 0.25, habitat: 'kitchen' }],
  [/^place-(building|religious|other|geographic)/, { category: 'building', metres: 18, habitat: 'meadow' }],
  [
    /^transport-ground/,
    { category: 'vehicle', metres: 5, habitat: 'high street', natural: 'drive', profile: true },
  ],
  [/^transport-water/, { category: 'vehicle', metres: 6, habitat: 'ocean', natural: 'sail', profile: true }],
  [/^transport-air/, { category: 'vehicle', metres: 6, habitat: 'sky', natural: 'float' }],
  [/^sky/, { category: 'object', metres: 4, natural: 'float' }],
  [/^clothing/, { category: 'clothing', metres: 0.4, habitat: 'room' }],
  [/^sport/, { category: 'object', metres: 0.4, habitat: 'stadium' }],
  [/^music|^sound/, { category: 'object', metres: 0.7, habitat: 'concert stage' }],
  [
    /^(face|cat-face|monkey-face|heart|emotion|hand|body)/,
    { category: 'object', metres: 0.5, habitat: 'photo studio' },
  ],
  [/^zodiac/, { category: 'object', metres: 1, habitat: 'space', natural: 'float' }],
  [/^transport-sign|^warning/, { category: 'object', metres: 0.7, habitat: 'high street' }],
  [/^flag/, { category: 'object', metres: 1.2, habitat: 'meadow' }],
  [/^keycap|^letter/, { category: 'object', metres: 0.8, habitat: 'classroom' }],
  [
    /^(place-map|hotel|time|event|award|game|arts|phone|computer|light|book|money|mail|writing|office|lock|tool|science|medical|household|other-object)/,
    { category: 'object', metres: 0.35, habitat: 'room' },
  ],
];

const SYMBOL: Traits = { category: 'object', metres: 0.5, habitat: 'photo studio' };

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
  ['goggles diving_mask theatre_masks', { wornOn: 'face' }],
  ['beads medal stethoscope', { wornOn: 'neck' }],
  ['roller_skate ice_skate', { metres: 0.3 }],
  ['kimono sari blouse karate_uniform jersey', { wornOn: 'body', metres: 0.7 }],
  ['basket bucket jar amphora shopping_cart nest shopping_bag toolbox', { hollow: true }],
  ['guide_dog service_dog', { metres: 0.9, habitat: 'park' }],
  ['bactrian_camel', { metres: 3, habitat: 'desert' }],
  ['pig_nose footprints', { ...STREET_FURNITURE, metres: 0.4 }],
  ['airplane_seat onsen_symbol', { ...STREET_FURNITURE, habitat: 'airport' }],
  ['sun_with_face partly_cloudy_symbol wind_face', { habitat: 'sky' }],
  ['trench_coat lab_coat safety_vest', { wornOn: 'body', metres: 0.7 }],
  ['pirate_flag', { habitat: 'beach' }],
  ['chequered_flag', { habitat: 'highway' }],
  ['golfer', { habitat: 'golf course' }],
  ['rower', { habitat: 'lake', natural: 'sail' }],
  ['water_polo_player', { habitat: 'swimming pool' }],
  ['weightlifter wrestler gymnast', { habitat: 'gym' }],
  ['gymnast', { natural: 'jump' }],
  ['juggler', { habitat: 'fairground' }],
  ['meditator', { habitat: 'garden', natural: 'float' }],
  ['levitating_man_emoji', { natural: 'float' }],
  ['wheelchair_user powerchair_user', { habitat: 'park' }],
  ['merman', { habitat: 'underwater', natural: 'swim' }],
  ['manhole', { habitat: 'high street' }],
  ['graduate', { habitat: 'classroom' }],
  ['welder', { habitat: 'factory' }],
  ['waving_hand', { natural: 'wave' }],
  ['volleyball softball rugby_ball american_football yo_yo', { affords: ['rolls', 'bounces'] }],
  [
    'billiard_ball wheel barrel yarn dice bomb compact_disc dvd gear ring toilet_paper',
    { affords: ['rolls'] },
  ],
  ['crystal_ball disco_ball', { affords: ['rolls', 'breakable'] }],
  ['coconut melon tomato lime onion potato blueberries chestnut', { affords: ['edible', 'rolls'] }],
  [
    'mirror hourglass test_tube pinata framed_picture mantelpiece_clock ice_cube seashell',
    { affords: ['breakable'] },
  ],
  ['bubbles parachute paper_lantern feather', { affords: ['buoyant'] }],
  ['torii life_ring', { affords: ['passable'] }],
  ['bus_stop railway_track fuel_pump postbox manhole slide spider_web coral', { affords: ['rooted'] }],
  ['chopsticks cutlery place_setting salt_shaker', { affords: [] }],
];

export function traitsOf(name: string, subgroup: string): Traits {
  const common = SUBGROUPS.find(([subgroups]) => subgroups.test(subgroup))?.[1] ?? SYMBOL;
  const kind = name.replace(/^(fe)?male /, '');
  const own = EXCEPTIONS.filter(([names]) => listOf(names).includes(kind)).map(([, traits]) => traits);
  return Object.assign({}, common, ...own) as Traits;
}

/** Faces, hands and marks decorate a prompt more often than they are its subject. */
export const isDecoration = (name: string, subgroup: string): boolean =>
  name === 'sparkles emoji' ||
  /^(face-(?!costume)|cat-face|monkey-face|heart|emotion|hand|body|person-gesture|math|punctuation|currency|arrow|gender|alphanum|av-symbol|other-symbol)/.test(
    subgroup,
  );
