// The closed sets of values that scripts, screenplays and the library share.

export const FILM_STYLES = ['pixel', 'noir', 'watercolour', 'comic', 'blueprint', 'vhs'] as const;
export const HOURS = ['dawn', 'day', 'sunset', 'night'] as const;
export const WEATHERS = ['rain', 'storm', 'snow', 'fog'] as const;
/** What a thing can be made of. */
export const MATERIALS = [
  'gold',
  'silver',
  'copper',
  'metal',
  'glass',
  'ice',
  'wood',
  'bamboo',
  'straw',
  'stone',
  'marble',
  'brick',
  'clay',
  'sand',
  'china',
  'plastic',
  'rubber',
  'paper',
  'cardboard',
  'cloth',
  'silk',
  'wool',
  'leather',
  'fur',
  'chocolate',
  'lava',
] as const;
/** What can lie over a thing's own colours. `plain` is nothing. */
export const COATINGS = [
  'plain',
  'neon',
  'rusty',
  'mossy',
  'dirty',
  'burnt',
  'rotten',
  'cracked',
  'frosty',
  'misty',
  'wet',
] as const;
export type Finish = (typeof MATERIALS)[number] | (typeof COATINGS)[number];
export const SIZE_NAMES = ['tiny', 'small', 'big', 'giant'] as const;

/** The colours that come in a light and a dark shade too. */
export const HUES = [
  'red',
  'orange',
  'yellow',
  'green',
  'cyan',
  'blue',
  'purple',
  'pink',
  'brown',
  'grey',
] as const;

export const COLOR_NAMES = [
  ...HUES,
  ...HUES.flatMap((hue) => [`light ${hue}`, `dark ${hue}`] as const),
  'magenta',
  'beige',
  'black',
  'white',
  'gold',
  'silver',
  'multicoloured',
] as const;

/** A colour's name without its shade. */
export const hueOf = (color: string): string => color.replace(/^(light|dark) /, '');

/** Whether a colour may be called so: light blue is blue, but blue is not light blue. */
export const isCalled = (color: string | undefined, name: string): boolean =>
  color !== undefined && (color === name || hueOf(color) === name);

export const FEELINGS = [
  'happy',
  'laughing',
  'sad',
  'angry',
  'scared',
  'surprised',
  'in love',
  'sleepy',
] as const;

export const CAMERA_MOVE_NAMES = [
  'sway',
  'still',
  'pan-left',
  'pan-right',
  'tilt-up',
  'tilt-down',
  'zoom-in',
  'zoom-out',
  'orbit',
  'fly-over',
] as const;
export const FRAMINGS = ['normal', 'close-up', 'wide'] as const;
export const CAMERA_ANGLE_NAMES = ['normal', 'aerial', 'low'] as const;

/** Where a doer, or what it handles, goes: against a beat's `to` if it has one, and otherwise across the stage. */
export const WHERES = [
  'to',
  'onto',
  'into',
  'out of',
  'off',
  'over',
  'under',
  'through',
  'round',
  'past',
  'across',
  'beside',
  'above',
  'behind',
  'front',
  'left',
  'right',
  'up',
  'down',
  'away',
  'back',
  'toward us',
] as const;

export type Feeling = (typeof FEELINGS)[number];
export type Where = (typeof WHERES)[number];

export const BODY_PARTS = ['head', 'face', 'mouth', 'neck', 'chest', 'back', 'hand', 'foot'] as const;
export type BodyPart = (typeof BODY_PARTS)[number];
