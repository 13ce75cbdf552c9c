import { GEAR } from './gear.ts';
import { each } from './lists.ts';
import type { Vocabulary } from './senses.ts';

/** A kind of thing is shown by one of its kind. */
const KINDS = {
  apple: 'fruit',
  burger: 'food meal lunch dinner supper',
  toast: 'breakfast',
  cookie: 'snack treat',
  cupcake: 'dessert pastry',
  juice: 'beverage drink smoothie',
  car: 'vehicle',
  guitar: 'instrument musical_instrument',
  dog: 'animal pet mammal',
  ladybug: 'insect bug',
  lizard: 'reptile',
  hammer: 'tool',
  sword: 'weapon',
  'teddy bear': 'toy',
  chair: 'furniture',
  toaster: 'appliance',
  spoon: 'utensil',
  plate: 'dish',
  shirt: 'garment clothes clothing',
  shoe: 'footwear',
  'cell phone': 'gadget device',
  box: 'container package',
  cube: 'object',
  'tin can': 'can',
  person: 'character figure hero opponent passenger pedestrian owner player stranger villager customer',
};

export const NOUNS: Vocabulary = {
  thing: {
    person:
      'couple family crowd audience fans team twin someone somebody crew camera_crew band rock_band orchestra choir cricket_team baseball_team basketball_team volleyball_team',
    'soccer player': 'soccer_team football_team',
    staircase: 'stairs',
    shoes: 'sneakers trainers running_shoes loafers moccasins clogs cleats',
    feather: 'feathers',
    lettuce: 'lettuce_leaf cabbage_leaf',
    petal: 'flower_petal rose_petal',
    drawer: 'drawers',
    bunting: 'string_of_lights',
    bouquet: 'bouquet_of_flowers bunch_of_flowers',
    vase: 'clay_pot clay_vase',
    chandelier: 'ceiling_lamp ceiling_light',
    blanket: 'picnic_blanket',
    'ice rink': 'frozen_lake frozen_pond frozen_river icy_lake icy_pond',
    hole: 'burrow',
    'market stall': 'ice_cream_stand hot_dog_stand fruit_stand food_stand newsstand',
    'hot chocolate': 'cocoa',
    dough: 'cake_batter cookie_dough pancake_batter',
    meteor: 'meteor_shower',
    'traffic light': 'red_light green_light stop_light',
    cup: 'ice_tea iced_tea',
    'space helmet': "astronaut_helmet astronaut_'s_helmet",
    swimsuit: 'bathing_suit swim_suit',
    'chess piece': 'chess_queen chess_knight chess_bishop chess_rook chess_pawn',
    car: 'traffic_jam',
    teapot: 'tea_party',
    cake: 'birthday_party lava_cake',
    fairy: 'tooth_fairy',
    soldier: 'enemy_army',
    boots: 'rain_boots snow_boots',
    raincoat: 'rain_jacket',
    shovel: 'snow_shovel',
    slinky: 'spring_toy',
    athlete: 'table_tennis_player figure_skater',
    shelf: 'overhead_bin',
    tree: 'treetop',
    'house of cards': 'tower_of_cards card_tower',
    dress: 'ball_gown',
    balloon: 'water_balloon',

    bottle: 'hot_water_bottle',

    milk: 'chocolate_milk',
  },

  gear: GEAR,
  hint: {
    village: 'square',
    meadow: 'picnic_blanket',
    snow: 'frozen_lake frozen_pond frozen_river icy_lake icy_pond',
    classroom: 'student pupil',
    beach: 'sunscreen sunblock',
    stadium: 'soccer_team cricket_team football_team',
    gym: 'basketball_team',
    'tennis court': 'tennis_player',
    ballpark: 'baseball_team',
  },
  place: {
    'lunar surface': 'moon',
    meadow: 'on_earth',
    space: 'asteroid_field asteroid_belt in_orbit into_orbit',
    city: 'cyberpunk traffic_jam fire_station police_station',
    'concert stage': 'rock_concert',
    village: 'ghost_town public_square city_square village_square market_square',
    stadium: 'football_club',
    garden: 'rock_garden',
    shop: 'storefront',
    room: 'hallway corridor',
    mountains: 'mount mountain_pass',
    underwater: 'sunken',
    snow: each(
      'snowy snow_covered frozen icy',
      'field meadow hill slope plain shore ground forest yard tundra',
    ),
  },
  standIn: KINDS,
  kind: {
    class: 'container package object device tool toy vehicle animal instrument appliance food fruit duet',
    medium:
      'photo picture image painting shot view scene camera clip film video footage photograph photography portrait ' +
      'selfie illustration drawing sketch render rendering cartoon animation art artwork poster wallpaper frame ' +
      'tableau thumbnail oil_painting silhouette depiction gif trailer story tale version logo icon symbol emblem ' +
      'decal sticker graffiti tattoo latte_art engraving mural wall_painting viewer',
    writing: 'word text saying caption title subtitle message slogan phrase headline lettering',
    amount:
      'piece slice bit set kit kind type sort heap line load handful sheet chunk wedge segment morsel sliver lump loaf carton ' +
      'bouquet collection series variety selection assortment number rest half scoop serving portion spoonful pinch drop stalk sprig strand kernel puff',
    outfit: 'costume outfit clothes clothing attire gear',
    stuff:
      'brick square paper chocolate pencil crayon pen chalk human rubber candy cotton log bamboo bone wood stone cloth wire sugar origami card' +
      ' trash garbage',
    backdrop: 'background distance horizon backdrop far_distance',
    foreground: 'foreground',
    floor: 'floor ground surface path trail pavement grass lawn',
    vague: 'sky air room midair mid_air home',
    kin:
      'mommy mama momma daddy papa mate partner companion buddy pal sibling mother father mom mum dad parent baby child kid son daughter brother sister family friend twin wife husband ' +
      'cub calf pup joey foal',
    drink:
      'coffee tea milk water juice wine beer soda cola lemonade cocoa hot_chocolate champagne whiskey whisky ' +
      'boba bubble_tea latte espresso cappuccino orange_juice soup',
    body:
      'head face eye ear nose mouth lip tooth tongue hair beard moustache mustache hand arm leg foot finger ' +
      'skin body neck shoulder tail wing paw claw talon horn fur feathers mane scales fin flipper tentacle beak ' +
      'trunk jaw whisker back belly chest cheek chin knee lap limb hoof toe forehead waist wrist elbow ankle snout plumage sleeve pouch pocket throat temperature pulse height fingernail blood_pressure heartbeat ' +
      'thumb fist sole heel hip stomach tummy eyebrow eyelid nostril fingertip',
    fitting:
      'lid page blade flame hull railing door wheel cap keyboard ignition button knob lever nozzle spout ' +
      'peel shell cork flesh bulb chimney roof engine spine lens trigger latch zipper strap wax frosting icing crust hatch flake handle burner fuse hinge doorknob keyhole dial pedal handlebar bumper windshield mast propeller motor rung drawstring',
    detail:
      'stars clouds wave leaves petal branch twig root stem wheels tire tyre rim doors windows screen ' +
      'flames sun smoke steam dust wind keys shelves ceiling headlight taillight bud',
    aspect: 'color colour size shape material texture hue appearance',
    contents: 'mixture liquid solution contents',
  },
};
