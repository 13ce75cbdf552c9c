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
    oyster: 'bivalve',
    snail: 'gastropod',
    rabbit: 'leporid',
  },
  plant: {
    'pine tree': 'conifer',
    flower: 'wildflower iridaceous_plant liliaceous_plant',
    mushroom: 'agaric',
  },
  food: { cocktail: 'mixed_drink', peanut: 'edible_nut', spaghetti: 'pasta', stew: 'soup' },
  artifact: {
    boat: 'small_boat',
    violin: 'bowed_stringed_instrument',
    trumpet: 'brass_instrument',
    flute: 'woodwind',
    house: 'dwelling',
    jacket: 'overgarment',
    bottle: 'flask',
  },
};

/** Words whose commonest sense in WordNet is not the one in a prompt: a word for the thing, then those words. */
export const CORRECTIONS: Readonly<Record<string, string>> = {
  man: 'groom bridegroom mario luigi jesus',
  statue: 'statue_of sculpture_of bust_of bust figurine',
  sailboat: 'yacht',
  steak: 'beef',
  elf: 'dwarf gnome',
  cup: 'glass',
  bandage: 'band_aid',
  'tropical fish': 'clown_fish clownfish',
  canoe: 'kayak',
  'hot air balloon': 'blimp zeppelin airship',
  monster: 'creature orc golem cyclops minotaur',
  octopus: 'kraken',
  eagle: 'griffin hawk',
  person:
    'runner patient driver monk thief burglar robber president uncle aunt judge barista agent dj gamer surfer ' +
    'skateboarder snowboarder biker rockstar rock_star pop_star movie_star film_star basketball_player ' +
    'soccer_player football_player baseball_player tennis_player postal_worker youtuber influencer',
  woman: 'businesswoman cowgirl',
  girl: 'granddaughter niece',
  boy: 'grandson nephew',
  princess: 'elsa cinderella rapunzel barbie',
  gorilla: 'king_kong',
  hedgehog: 'sonic',
  ogre: 'shrek',
  penguin: 'king_penguin emperor_penguin',
  bee: 'queen_bee',
  snake: 'king_cobra',
  planet: 'jupiter neptune uranus pluto',
  gift: 'present',
  cookie: 'gingerbread_man',
  tree: 'oak maple willow birch',
  squirrel: 'meerkat',
  lettuce: 'cabbage spinach',
  'hot dog': 'sausage',
  peach: 'plum apricot nectarine',
  cupcake: 'muffin',
  chair: 'stool',
  'ferris wheel': 'millennium_wheel london_eye',
  'tin can': 'can_of',
  boat: 'raft',
  teapot: 'kettle',
  lamp: 'lamppost streetlamp streetlight street_lamp street_light',
  crown: 'tiara',
  glasses: 'monocle',
  hammer: 'sledgehammer mallet',
  bookshelf: 'shelf',
  flower: 'daffodil lily',
  lotus: 'lily_pad',
  carrot: 'radish parsnip',
  egg: 'easter_egg',
  beaver: 'platypus',
  leopard: 'cheetah panther jaguar puma cougar lynx bobcat',
  cricket: 'mantis praying_mantis',
  wizard: 'gandalf merlin harry_potter',
  'bubble tea': 'boba',
  'nesting doll': 'doll',
  'trash can': 'recycling_bin dumpster',
  spaceship: 'space_shuttle shuttle',
  bottle: 'pitcher',
  helicopter: 'drone quadcopter',
  'potted plant': 'plant houseplant bonsai fern',
  dog: 'labradoodle goldendoodle doggo shiba shiba_inu husky labrador boxer_dog golden_retriever',
  mouse: 'capybara pikachu mickey_mouse',
  butterfly: 'dragonfly',
  robot: 'transformer terminator gundam',
  soldier: 'stormtrooper storm_trooper',
  superhero: 'hulk thor batman superman spiderman spider_man iron_man ironman wonder_woman',
  dinosaur: 'godzilla kaiju raptor velociraptor',
  car: 'ferrari lamborghini porsche tesla bmw mercedes audi corvette bugatti toyota honda ford rover kart',
  motorcycle: 'harley harley_davidson sport_bike',
  'cell phone': 'iphone',
  horse: 'pegasus centaur',
  wolf: 'werewolf hyena',
  jacket: 'coat lab_coat vest robe',
  sweater: 'hoodie',
  suit: 'tuxedo business_suit',
  fish: 'koi tuna',
  rock: 'asteroid',
  house: 'mansion cabin log_cabin treehouse tree_house',
  seal: 'sea_lion elephant_seal',
  raccoon: 'red_panda',
};

/** Compounds of everyday words that are neither of them. WordNet has hundreds, but few are ever typed. */
export const MISLEADING =
  'garbage_bag trash_bag plastic_bag paper_bag sleeping_bag golf_club seahorse sea_horse sea_cow sea_star tea_bag piggy_bank';

/** Words whose family in WordNet is not what our thing or world looks like: a lock nut is a block, but no cube. */
export const NO_FAMILY =
  'cube ring plug cereal herb microbe worm tornado shield magnet cape wheel folder lamp syringe box plate ' +
  'gear key sink tv computer leaf meat mushroom fire_hydrant supervillain spoon bucket mirror brick yarn goal ' +
  'cutlery golfer paintbrush tower book bench star space construction port club den hall court ward station quarry academy ' +
  'workplace lounge track pitch cascade platform bunker crater galley garage workshop forge booth stall lawn ' +
  'sea_floor ocean_floor seabed coral_reef waiting_room battlefield kingdom inferno hell heaven abyss reef kiosk interior gallery hangar tunnel clearing ridge';

/** The kinds of person that a word may name and still be cast. */
export const RESPECTABLE =
  'worker professional relative contestant entertainer creator leader scientist traveler enrollee warrior ' +
  'religionist operator friend businessperson engineer adventurer defender communicator spectator customer specialist scholar participant';

/** Words that must lead nowhere: WordNet's first sense of each is seldom the one in a prompt, or is unkind. */
export const DEAD_ENDS =
  'animal auxiliary baas babbler bam beast being bigamist bikini billy bobby brazil_nut buck caboose ' +
  'cackler calculus canadian_shield carriage chablis chang character cochin cologne columbus congo_eel ' +
  'cropper cuckold delaware detour dolly dominique drake erin fez figure flatbed fleabag floss ' +
  'foreigner hammock hampshire hominid immigrant jack java jay jenny jill joey kaaba kamikaze mara ' +
  'martin mavis max mona arabian mezzanine molly nanny pacesetter phoebe pinko planter poler portico pot_farm ray rhea ' +
  'saigon_cinnamon sally secretariat showgirl sidecar splitworm squatter stiletto stoolie striptease ' +
  'subject swinger terminal tom tor tortoiseshell tours voyeur yellowstone zealand';
