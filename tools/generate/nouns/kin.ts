import type { Field } from './wordnet.ts';

/** Families that WordNet does not put under any thing we have: a word for our nearest, then the families. */
export const KIN: Readonly<Partial<Record<Field, Record<string, string>>>> = {
  animal: {
    deer: 'antelope',
    mouse: 'rodent',
    lizard: 'salamander',
    monkey: 'primate',
    gorilla: 'ape',
    otter: 'musteline_mammal',
    seal: 'pinniped',
    cow: 'bovine',
    pig: 'swine',
    horse: 'equine',
    leopard: 'big_cat wildcat',
    eagle: 'bird_of_prey',
    duck: 'waterfowl',
    chicken: 'poultry',
    butterfly: 'lepidopterous_insect',
    bee: 'wasp',
    fly: 'dipterous_insect',
    shrimp: 'crustacean',
    oyster: 'bivalve',
    snail: 'gastropod',
    rabbit: 'leporid',
  },
  plant: {
    'pine tree': 'conifer',
    flower: 'wildflower iridaceous_plant liliaceous_plant',
    mushroom: 'agaric',
  },
  food: { candy: 'confection', cocktail: 'mixed_drink', blueberries: 'berry', peanut: 'edible_nut' },
  artifact: {
    boat: 'small_boat',
    violin: 'bowed_stringed_instrument',
    trumpet: 'brass_instrument',
    flute: 'woodwind',
    house: 'dwelling',
    hat: 'headdress',
    shirt: 'sweater',
    coat: 'overgarment',
    shoe: 'footwear',
  },
};

/** Words whose commonest sense in WordNet is not the one in a prompt: a word for the thing, then those words. */
export const CORRECTIONS: Readonly<Record<string, string>> = {
  helicopter: 'drone quadcopter',
  'potted plant': 'plant houseplant bonsai fern',
  dog: 'labradoodle goldendoodle doggo shiba shiba_inu husky labrador boxer_dog',
  mouse: 'capybara',
  gorilla: 'bigfoot sasquatch yeti',
  robot: 'transformer terminator',
  soldier: 'stormtrooper storm_trooper',
  superhero: 'batman superman spiderman spider_man iron_man ironman wonder_woman',
  dinosaur: 'godzilla kaiju raptor velociraptor',
  car: 'ferrari lamborghini porsche tesla bmw mercedes audi corvette bugatti toyota honda ford rover',
  motorcycle: 'harley harley_davidson',
  'cell phone': 'iphone',
  horse: 'pegasus',
  wolf: 'werewolf',
  coat: 'suit tuxedo hoodie robe',
  fish: 'koi',
  rock: 'asteroid',
  house: 'cabin log_cabin treehouse tree_house',
  seal: 'sea_lion elephant_seal',
  raccoon: 'red_panda',
};

/** Compounds of everyday words that are neither of them. WordNet has hundreds, but few are ever typed. */
export const MISLEADING = 'golf_club sea_horse sea_cow sea_star tea_bag lily_pad piggy_bank';

/** Synonyms too broad to lead their whole family to one thing: a cafe is a building, but no skyscraper. */
export const TOO_BROAD =
  'building worker plant machine vehicle ball toy light seat bag case vessel craft board stick';

/** Words that must lead nowhere: WordNet's first sense is a thing, but a prompt's seldom is. */
export const DEAD_ENDS = 'creature beast animal being character figure subject';
