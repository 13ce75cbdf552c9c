import type { Vocabulary } from './senses.ts';

/** Everyday things that the library lacks, each under the thing that looks most like it and is handled as it is. */
const HOUSEHOLD = {
  ball: 'ornament bauble bead cannonball pompom meatball',
  bell: 'cowbell',
  blanket: 'bedspread bedding bedsheet bed_sheet sheets tarp sleeping_bag',
  book: 'passport binder cookbook recipe manual',
  bottle: 'deodorant sunblock sunscreen lotion detergent medicine dispenser',
  box: 'ring_box shoebox cargo',
  candle: 'wick incense',
  chair: 'seat highchair',
  cylinder: 'pipe tube canister',
  'dining table': 'altar tabletop',
  envelope: 'greeting_card card invitation',
  'garbage bag': 'trash garbage rubbish',
  'coat rack': 'peg',
  jar: 'jam',
  lamp: 'bedside_light nightlight',
  lipstick: 'eyeliner',
  paper: 'sheet sandpaper prescription note contract worksheet wrapper foil stamp label list shopping_list',
  pen: 'highlighter',
  plate: 'hot_plate saucer',
  scarf: 'collar shawl bib',
  shelf: 'rack mantel mantelpiece',
  shoes: 'shoelace shoelaces laces',
  'shopping bag': 'plastic_bag tote',
  sponge: 'scrubber',
  towel: 'washcloth',
  window: 'shutter',
  coin: 'token',
  'vinyl record': 'record',
  oven: 'kiln furnace',
  sign: 'placard',
  bowl: 'mold mould',
  tray: 'cookie_sheet cake_pan',
  gloves: 'oven_mitt',
  medal: 'badge brooch lanyard name_tag',
  'sticking plaster': 'plaster',
  knife: 'peeler',
  pillow: 'pillowcase',
  cup: 'yogurt',
  backpack: 'duffel_bag',
  longbow: 'bowstring',
  drum: 'cymbal',
  rug: 'doormat',
  gift: 'souvenir',
  hat: 'turban',
  handbag: 'satchel',
  briefcase: 'guitar_case violin_case',
  kettle: 'coffeepot',
  stick: 'skewer toothpick',
  candy: 'gum fudge toffee bonbon licorice',
  shoe: 'high_heel',
};

const OUTDOORS = {
  bed: 'stretcher',
  log: 'wood',
  rock: 'crag',
  oar: 'paddle',
  hole: 'den',
  river: 'stream',
  fence: 'sheep_pen paddock enclosure corral railing banister',
  rope: 'cord cable wire string reins lead_rope jump_rope',
  seedling: 'sprout crop',
  sign: 'banner',
  stick: 'pole rod crowbar stake',
  'vacuum cleaner': 'leaf_blower',
  car: 'ignition',
  arrow: 'dart',
  flamingo: 'crane',
  bamboo: 'beanstalk',
  plank: 'pallet',
  manhole: 'drain storm_drain',
  tent: 'gazebo',
  marble: 'gumball',
  statue: 'mannequin',
  pond: 'waterhole watering_hole',
  staircase: 'escalator',
  frisbee: 'discus',
  key: 'keychain',
};

const FOODS = {
  bottle: 'vinegar olive_oil mayonnaise',
  honey: 'nectar',
  pancake: 'tortilla',
  'salt shaker': 'sprinkles',
  burger: 'patty',
};

/** Jobs and pastimes that WordNet does not lead to a person. */
const JOBS = {
  person:
    ' teammate classmate roommate partner rider ' +
    '  potter sculptor miner zookeeper shopkeeper librarian cashier ' +
    'striker defender jockey hiker camper kayaker canoeist rower bowler tourist ' +
    'commuter shopper visitor guest spectator',
};

export const STAND_INS: readonly Vocabulary[] = [HOUSEHOLD, OUTDOORS, FOODS, JOBS].map((standIn) => ({
  standIn,
}));
