import { pairsOf } from '../../../../library/vocabulary/lists.ts';
import type { CameraWord } from '../../../../library/vocabulary/senses.ts';
import type { BodyPart } from '../../../../screenplay/terms.ts';
import type { Purpose } from '../../../layout.ts';
import { literally, type Row } from '../../../rules.ts';

export const rowsOf = <Meaning extends string>(lists: Partial<Record<Meaning, string>>): Row<Meaning>[] =>
  pairsOf(lists).map(([word, meaning]) => [literally(word), meaning, 'is listed']);

/** Where on a body each part is, and each garment. */
export const BODY_PLACES = rowsOf<BodyPart>({
  head: 'head hair ear horn mane hat cap helmet crown hood',
  face: 'temperature face eye eyes temple nose cheek chin forehead beard moustache mustache glasses sunglasses goggles face_mask',
  mouth: 'mouth lip tooth tongue beak jaw',
  neck: 'neck shoulder collar tie bow_tie scarf necklace',
  chest: 'chest belly waist shirt jacket coat sweater apron suit dress',
  back: 'back backpack cape',
  hand: 'pulse blood_pressure fingernail hand arm finger wrist elbow paw sleeve gloves',
  foot: 'foot leg knee toe ankle hoof shoe shoes boots socks',
});

/** The verb that gives off each substance. */
export const EMISSIONS = rowsOf<string>({
  smoke: 'smoke steam vapor vapour fume fumes exhaust',
  spray: 'water liquid foam soda juice',
  erupt: 'lava flame fire',
  sparkle: 'spark firework confetti glitter',
  sprinkle: 'sand dirt soil gravel dust snow powder grain',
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
