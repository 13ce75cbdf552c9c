import { pairsOf } from '../../../../library/vocabulary/lists.ts';
import type { CameraWord } from '../../../../library/vocabulary/senses.ts';
import type { BodyPart } from '../../../../screenplay/terms.ts';
import type { Purpose } from '../../../layout.ts';
import { literally, type Row } from '../../../rules.ts';
import type { Color } from '../../../../library/vocabulary/looks.ts';
import type { Finish } from '../../../../screenplay/terms.ts';

export const rowsOf = <Meaning extends string>(lists: Partial<Record<Meaning, string>>): Row<Meaning>[] =>
  pairsOf(lists).map(([word, meaning]) => [literally(word), meaning, 'is listed']);

/** Where on a body each part is, and each garment. */
export const BODY_PLACES = rowsOf<BodyPart>({
  head: 'head hair ear horn mane hat cap helmet crown hood',
  face: 'eyebrow nostril temperature face eye eyes temple nose cheek chin forehead beard moustache mustache glasses sunglasses goggles face_mask',
  mouth: 'mouth lip tooth tongue beak jaw',
  neck: 'neck shoulder collar tie bow_tie scarf necklace',
  chest: 'stomach tummy hip chest belly waist shirt jacket coat sweater apron suit dress',
  back: 'back backpack cape',
  hand: 'pulse blood_pressure fingernail thumb palm fist hand arm finger wrist elbow paw sleeve gloves',
  foot: 'sole heel foot leg knee toe ankle hoof shoe shoes boots socks',
});

/** The bare plurals that are not three: things that come in pairs, and the parts of one thing. */
export const TALLIES = rowsOf<string>({
  1: 'step stair flame gas',
  2: 'sandal skate ice_skate slipper flip_flop high_heel boxing_glove oar crutch',
});

/** The verb that gives off each substance. */
export const EMISSIONS = rowsOf<string>({
  smoke: 'smoke steam vapor vapour fume fumes exhaust',
  spray: 'water liquid foam soda juice concrete mud paint syrup sauce sap',
  erupt: 'lava flame fire',
  sparkle: 'spark firework confetti glitter',
  sprinkle: 'sand dirt soil gravel dust snow powder grain',
});

/** The verbs that are seldom done to anything but a solid thing. */
export const PLAIN_HANDLING = rowsOf({
  solid:
    'pick_up pick pull_out take_out grab snatch pluck lift haul drag tow tug pull push put place put_down set_down ' +
    'put_away insert attach hang toss fling hurl kick carry hand hold_up stack unwrap unfold unroll unscrew remove ' +
    'tap knock wipe polish wash cut chop slice peel fold shake squeeze twist spin rotate flip roll press scoop_up pocket',
});

/** What lies on things, and is got off them. */
export const SOILS = rowsOf({
  soil: 'dirt dust mud sand snow frost ice soil rust lint grime stain smudge crumb water sweat foam slag ash moss paint',
});

/**
 * What a verb leaves of a thing, as the verb to stage, a field of `becomes` and its value, which is the thing itself
 * if it is left out. Slots: the verb, and what it changes.
 */
export const USUAL_RESULTS: readonly Row<string>[] = [
  [
    '"crumple" "paper"|"newspaper"|"envelope"|"tissue"+object',
    'transform, thing, paper ball',
    'is a ball afterwards',
  ],
  ['"rust" object|!living', 'rust, finish, rusty', 'is rusty afterwards'],
  [
    '"freeze" object|!living',
    'freeze, finish, ice',
    'is ice afterwards, though whoever freezes only stands still',
  ],
  ['"come_to_life"|"come_alive" "statue"', 'become, thing, person', 'is somebody'],
  ['"come_to_life"|"come_alive" sculpted', 'become, thing', 'is stone no longer'],
  ['"bloom"|"blossom" "tree"+doer', 'become, thing, blossom tree', 'is another picture'],
];

/** What a vessel's contents look like. */
export const LIQUID_COLORS = rowsOf<Color>({
  white: 'milk cream',
  'light brown': 'tea latte cappuccino boba',
  'dark brown': 'coffee cola cocoa hot_chocolate espresso',
  orange: 'juice orange_juice soup whiskey whisky',
  yellow: 'lemonade beer champagne soda',
  'dark red': 'wine',
  'light blue': 'water',
});

/** The words that still say what a thing is made of when they open a name for it: "a cardboard box". */
export const MATERIALS = rowsOf<Finish>({
  cardboard: 'cardboard',
  wood: 'wooden',
  plastic: 'plastic',
  paper: 'paper',
  rubber: 'rubber',
  leather: 'leather',
  straw: 'wicker',
  wool: 'wool',
  clay: 'clay',
  brick: 'brick',
  wet: 'wet',
});

/** What the words before a colon, or a JSON key, say of the words after it. */
export const LABELS = rowsOf<Purpose>({
  story:
    'prompt description subject subjects character characters cast action actions setting location place ' +
    'environment background visual visuals image video story plot summary scene_description props weather time ' +
    'step note details',
  scene: 'scene shot act chapter part panel',
  caption:
    'caption captions subtitle subtitles narrator narration voiceover voice_over vo moral dialogue dialog',
  title: 'title headline heading text on_screen_text text_overlay end_card message',
  film: 'camera camera_movement camera_motion camera_angle style visual_style lighting lens mood tone look framing',
  unheard: 'audio sound sounds sfx sound_effects music soundtrack background_music bgm',
  ignored:
    'negative negative_prompt negative_prompts avoid exclude font model seed id url duration length aspect_ratio ' +
    'resolution fps format version type',
});

/** Several of a kind of thing are different ones. */
export const ASSORTMENTS: readonly Row<string>[] = [
  ['"animal"', 'rabbit fox deer bear', 'is shown by several of its kind'],
  ['"pet"', 'dog cat rabbit', 'is shown by several of its kind'],
  ['"insect"', 'ladybug bee butterfly', 'is shown by several of its kind'],
  ['"fruit"', 'apple banana orange', 'is shown by several of its kind'],
  ['"instrument"', 'guitar drum violin', 'is shown by several of its kind'],
  ['"vehicle"', 'car bus truck', 'is shown by several of its kind'],
  ['"toy"', 'teddy_bear ball doll', 'is shown by several of its kind'],
  ['"object"', 'cube cone cylinder', 'is shown by several of its kind'],
  ['"appliance"', 'toaster microwave coffee_maker', 'is shown by several of its kind'],
  ['"utensil"', 'spoon fork knife', 'is shown by several of its kind'],
];

/** What the camera does when it is a sentence's subject. Slots: the verb, and the direction after it. */
export const CAMERA_MOVES: readonly Row<CameraWord>[] = [
  ['"follow"|"track"|chase', 'follow', 'goes with the cast'],
  ['"circle"|"orbit"|"rotate"|"revolve"|"spin"|"arc"', 'orbit', 'goes round the cast'],
  ['* round', 'orbit', 'goes round the cast'],
  ['"fly"|"soar"|"sweep"|"glide" !left+!right+!up+!down', 'fly-over', 'flies over the world'],
  ['* left', 'pan-left', 'moves left'],
  ['* right', 'pan-right', 'moves right'],
  ['* up', 'tilt-up', 'moves up'],
  ['"rise"|"ascend"', 'tilt-up', 'moves up'],
  ['* down', 'tilt-down', 'moves down'],
  ['"descend"|"lower"', 'tilt-down', 'moves down'],
  ['* back|away|out', 'zoom-out', 'draws back'],
  ['* into|in|toward|across|to', 'zoom-in', 'comes closer'],
  ['"approach"', 'zoom-in', 'comes closer'],
  ['"fix"|"lock"|"stay"|"remain"|"hold"', 'still', 'does not move'],
];
