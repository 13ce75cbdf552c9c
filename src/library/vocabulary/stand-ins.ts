import type { Vocabulary } from './senses.ts';

/** Everyday things that the library lacks, each under the thing that looks most like it and is handled as it is. */
const HOUSEHOLD = {
  ball: 'ornament bauble bead cannonball golf_ball pompom meatball',
  basket: 'colander sieve strainer',
  bell: 'buzzer',
  blanket: 'bedsheet bed_sheet tarp sleeping_bag',
  book: 'album scrapbook magazine passport binder',
  bottle: 'detergent medicine thermos dispenser',
  box: 'matchbox crate cargo',
  candle: 'wick incense',
  chair: 'seat highchair',
  'coffee maker': 'machine',
  cylinder: 'pipe tube canister',
  'dining table': 'altar tabletop',
  envelope: 'card postcard invitation',
  'garbage bag': 'trash garbage rubbish',
  'coat rack': 'peg',
  jar: 'jam',
  lamp: 'nightlight',
  lipstick: 'eyeliner',
  paper: 'sheet prescription note contract worksheet wrapping_paper wrapper foil origami',
  pen: 'highlighter',
  plate: 'saucer',
  rug: 'yoga_mat',
  scarf: 'collar shawl bib',
  shelf: 'rack mantel mantelpiece',
  shoes: 'shoelace shoelaces laces',
  'shopping bag': 'plastic_bag tote',
  sponge: 'scrubber',
  towel: 'fabric washcloth',
  window: 'shutter',
  coin: 'token',
  'vinyl record': 'record',
  oven: 'kiln furnace',
};

const OUTDOORS = {
  bed: 'stretcher',
  egg: 'cocoon chrysalis',
  log: 'wood',
  rock: 'stone pebble crag',
  hole: 'burrow den pit',
  puddle: 'mud',
  river: 'stream creek brook',
  fence: 'sheep_pen paddock enclosure corral',
  rope: 'cord cable wire string tightrope',
  seedling: 'sprout crop',
  sign: 'banner',
  stick: 'pole rod oar javelin crowbar',
  'vacuum cleaner': 'leaf_blower',
  car: 'ignition',
  arrow: 'dart',
  flamingo: 'crane',
  spaceship: 'lander',
};

const FOODS = {
  bottle: 'vinegar olive_oil mayonnaise',
  honey: 'nectar',
  pancake: 'tortilla patty',
  'salt shaker': 'sprinkles',
  dough: 'clay',
};

/** Jobs and pastimes that WordNet does not lead to a person. */
const JOBS = {
  person:
    ' teammate classmate roommate partner rider ' +
    '  potter sculptor miner zookeeper shopkeeper librarian cashier goalie ' +
    'striker defender jockey hiker camper kayaker canoeist rower bowler tourist ' +
    'commuter shopper visitor guest spectator',
};

export const STAND_INS: readonly Vocabulary[] = [HOUSEHOLD, OUTDOORS, FOODS, JOBS].map((standIn) => ({
  standIn,
}));
