import { listOf } from '../../../../library/vocabulary/lists.ts';
import { literally, type Row } from '../../../rules.ts';

export const any = (words: string): string =>
  listOf(words)
    .map((word) => literally(word))
    .join('|');

/** Each key is some words, and its value is what a thing must be for them to speak of it. */
const rowsOf = (things: Record<string, string>, reason: string): Row<'so'>[] =>
  Object.entries(things).map(([words, facts]) => [`${any(words)} ${facts}`, 'so', reason]);

const BOATS = any(
  'boat sailboat rowboat speedboat canoe kayak raft yacht ship pirate_ship paper_boat submarine',
);
const SCREENS = any('cell_phone laptop computer tablet tv camera vending_machine');
const GROWN = 'person+!"boy"+!"girl"+!"child"+!"baby"';

/** The words that can call a narrower thing again: "a poodle … the dog". Slots: the word, and the thing. */
export const BROADER_WORDS = rowsOf(
  {
    'animal pet critter': 'animal',
    'creature beast monster predator': 'animal|creature',
    'tyrant ruler monarch': any('king queen'),
    'culprit criminal': any('robber'),
    'person individual crew': 'person',
    'hero heroine youngster fellow performer leader winner champion adventurer traveler traveller': 'person',
    'man guy gentleman': 'person+!female+!"boy"',
    'woman lady': 'person+!male+!"girl"',
    'child kid toddler infant': any('boy girl baby child'),
    boy: `!female+${any('child baby')}`,
    girl: `!male+${any('child baby princess ballerina')}`,
    'player athlete': `${GROWN}+${any('athlete soccer_player basketball_player baseball_player tennis_player hockey_player golfer skier swimmer boxer fencer archer')}`,
    'dog puppy pup pooch hound canine': any('dog poodle corgi husky'),
    'cat feline': any('cat lion tiger leopard cheetah'),
    bear: any('polar_bear panda teddy_bear koala'),
    'monkey ape primate': any('monkey gorilla chimpanzee orangutan lemur'),
    rodent: any('mouse rat hamster squirrel chipmunk beaver guinea_pig'),
    'rabbit bunny': any('hare'),
    'horse steed': any('horse unicorn pegasus'),
    bird: any(
      'eagle owl parrot crow dove pigeon seagull sparrow duck goose swan chicken chick penguin flamingo heron stork ' +
        'hummingbird kingfisher woodpecker peacock pelican puffin toucan vulture ostrich turkey phoenix',
    ),
    fish: any('salmon shark pufferfish swordfish tropical_fish eel'),
    'insect bug': any(
      'ant bee beetle butterfly caterpillar dragonfly firefly fly grasshopper ladybug mantis mosquito moth spider',
    ),
    'reptile lizard': any('lizard chameleon crocodile snake turtle'),
    'snake serpent': any('cobra'),
    dinosaur: any('brontosaurus stegosaurus triceratops'),
    'vehicle craft': 'vehicle',
    car: any('taxi supercar van'),
    'boat vessel': BOATS,
    'ship spacecraft spaceship saucer': `${BOATS}|${any('ufo rocket space_shuttle lander')}`,
    'plane aircraft airplane': any('fighter_jet paper_airplane helicopter airplane'),
    bike: any('motorcycle tricycle tandem unicycle'),
    'machine device appliance gadget': `${SCREENS}|${any('robot drone toaster blender microwave printer coffee_maker washing_machine dishwasher mixer vacuum_cleaner robot_vacuum excavator bulldozer radio')}`,
    'building structure': 'building',
    'fruit food vegetable snack treat meal dessert dish': 'food+!hollow',
    'plant seedling': 'plant',
    'flower bloom blossom': any('rose tulip daisy sunflower dandelion lotus bouquet'),
    instrument: any('guitar violin piano drum trumpet flute saxophone harp tuba accordion xylophone'),
    tool: any('hammer wrench screwdriver handsaw power_drill shovel axe rake'),
    'weapon blade': any('sword axe knife dagger'),
    toy: any('teddy_bear ball doll toy_car toy_train toy_mouse rubber_duck spinning_top yo_yo kite'),
    'container vessel': 'hollow+!building+!vehicle+!furniture',
    'drink beverage': any('cup drinking_glass juice cocktail soda beer wine_glass milk'),
    seat: 'seat',
    'tower stack pile heap pyramid structure': 'several+!living+!building+!plant+!vehicle',
  },
  'is a wider word for it',
);

/** The things that have each part, so that "the keys" are the piano's. Slots: the part, and the thing. */
export const WHOLES = rowsOf(
  {
    door: `vehicle|"house"|"barn"|${any('elevator microwave oven refrigerator washing_machine dishwasher cupboard wardrobe safe cage')}`,
    'roof window hood engine windshield wiper headlight brake horn propeller rotor siren pedal saddle handlebar':
      'vehicle',
    'trunk boot': any('car taxi'),
    'roof chimney wall': 'building',
    alarm: `vehicle|${any('clock grandfather_clock cuckoo_clock cell_phone wristwatch')}`,
    'branch trunk bark': 'plant+large',
    key: any('piano keyboard typewriter laptop computer accordion'),
    'screen display desktop': SCREENS,
    'page cover': any('book notebook newspaper calendar'),
    'rim net backboard': any('basketball_hoop goal'),
    'string bowstring': any('guitar violin harp longbow kite balloon yo_yo'),
    'sail mast deck bow': BOATS,
    'hand pendulum': any('clock grandfather_clock cuckoo_clock clock_tower wristwatch metronome'),
    'blade sail': any('windmill wind_turbine fan ceiling_fan helicopter blender pinwheel'),
    'wick flame': any('candle torch matchstick lantern'),
    drum: any('washing_machine cement_mixer'),
    'tray slot': any('vending_machine printer toaster parking_meter piggy_bank'),
    'kernel shell yolk': any('nut walnut coconut peanut egg'),
    'meat flesh': any('clam crab lobster coconut nut seashell'),
    'jam marmalade honey': any('jar'),
    juice: any('lemon orange lime grapes'),
    'spine thorn needle': any('cactus rose'),
    'booster nozzle': any('rocket space_shuttle'),
    bristle: any('broom broomstick toothbrush paintbrush'),
    'bell valve': any('trumpet tuba saxophone'),
    'saddle reins': any('horse donkey camel unicorn'),
    'stripe spot': 'animal',
    'canvas flap': any('tent sailboat'),
    'fork prong': any('forklift'),
    bed: any('truck tow_truck pickup_truck dump_truck'),
    seed: any('dandelion'),
    scoop: any('ice_cream'),
    'soup stew': any('cooking_pot saucepan cauldron'),
    'bucket arm scoop': any('excavator bulldozer'),
  },
  'is part of it',
);
