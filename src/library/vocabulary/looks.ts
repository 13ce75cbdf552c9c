import type { Hex } from '../../screenplay/screenplay.ts';
import { HUES, type COLOR_NAMES } from '../../screenplay/terms.ts';
import type { Vocabulary } from './senses.ts';

export const TINTS = {
  red: '#e5322d',
  orange: '#ff8419',
  yellow: '#ffd62b',
  green: '#35b84a',
  cyan: '#2fe0ee',
  blue: '#2b6cf0',
  purple: '#8b42e0',
  pink: '#ff80bd',
  magenta: '#f032d0',
  brown: '#8a5630',
  beige: '#e3cda4',
  black: '#24242c',
  grey: '#8f949e',
  white: '#f6f6f4',
  gold: '#ffc233',
  silver: '#c9d0db',
} as const satisfies Record<string, Hex>;

/** Dealt out in turn to things that are many-coloured. */
export const MIXED_TINTS: readonly Hex[] = [
  TINTS.cyan,
  TINTS.magenta,
  TINTS.yellow,
  TINTS.green,
  TINTS.orange,
  TINTS.purple,
];

export type Color = (typeof COLOR_NAMES)[number];

/** Times a thing's usual size on stage. */
export const SIZES = { tiny: 0.55, small: 0.72, big: 1.25, giant: 1.7 } as const;

export type Size = keyof typeof SIZES;

const SHADE_WORDS = { light: ['light', 'pale', 'pastel', 'soft', 'baby'], dark: ['dark', 'deep'] };

const NAMED_SHADES: Partial<Record<Color, string>> = {
  'light orange': 'peach_colored peach_coloured',
  'light green': 'mint_green lime_green',
  'light blue': 'sky_blue powder_blue',
  'light purple': 'lavender lilac mauve',
  'dark red': 'maroon burgundy',
  'dark green': 'forest_green olive_green bottle_green',
  'dark cyan': 'teal',
  'dark blue': 'navy navy_blue midnight_blue indigo',
  'dark grey': 'charcoal_grey charcoal_gray',
};

const SHADES = HUES.flatMap((hue) =>
  Object.entries(SHADE_WORDS).map(([shade, words]) => {
    const color = `${shade} ${hue}` as Color;
    const spellings = hue === 'grey' ? [hue, 'gray'] : [hue];
    const phrases = words.flatMap((word) => spellings.map((spelling) => `${word}_${spelling}`));
    return [color, [...phrases, NAMED_SHADES[color] ?? []].flat().join(' ')] as const;
  }),
);

export const LOOKS: Vocabulary = {
  color: {
    ...Object.fromEntries(SHADES),
    red: 'red crimson scarlet ruby reddish',
    orange: 'orange amber ginger copper bright_orange',
    yellow: 'yellow yellowish',
    green: 'green emerald lime jade greenish',
    cyan: 'cyan turquoise aqua',
    blue: 'blue azure cobalt sapphire bluish',
    purple: 'purple violet',
    pink: 'pink pinkish',
    magenta: 'magenta fuchsia',
    brown: 'brown bronze',
    beige: 'beige tan khaki cream_colored cream_coloured',
    white: 'white albino ivory',
    black: 'black',
    grey: 'grey gray',
    gold: 'gold golden',
    silver: 'silver',
    multicoloured:
      'multicoloured colorful colourful rainbow multicolored multi_colored multi_coloured psychedelic',
  },
  size: {
    tiny: 'tiny mini miniature teeny microscopic minuscule itty_bitty micro',
    small: 'small little smaller baby toy petite newborn',
    big: 'big large tall bigger larger taller mighty oversized',
    giant: 'giant huge enormous gigantic massive colossal towering immense humongous mega jumbo',
  },
  finish: {
    gold: 'gold golden gilded brass',
    silver: 'silver silvery chrome',
    copper: 'copper bronze',
    metal:
      'metal metallic steel stainless_steel iron cast_iron wrought_iron robotic mechanical aluminium aluminum titanium tin',
    glass: 'glass crystal transparent translucent crystalline diamond see_through',
    ice: 'ice',
    neon: 'neon glowing luminous bioluminescent fluorescent holographic',
    plastic: 'plastic',
    wood: 'wood wooden mahogany timber plywood',
    stone: 'stone statue granite concrete cement slate sculpture bust',
    marble: 'marble',
    bamboo: 'bamboo',
    straw: 'straw wicker rattan woven thatched',
    brick: 'brick',
    clay: 'clay terracotta earthenware',
    china: 'ceramic porcelain',
    rubber: 'rubber silicone',
    paper: 'paper origami',
    cardboard: 'cardboard',
    cloth: 'cloth fabric cotton linen denim plaid tartan',
    silk: 'silk satin velvet',
    wool: 'wool woolen woollen knitted',
    leather: 'leather suede',
    fur: 'furry plush',
    rusty: 'rusty rusted corroded tarnished',
    mossy: 'mossy moldy mouldy overgrown',
    dirty: 'dirty muddy murky dusty stained grimy filthy',
    burnt: 'burnt charred scorched sooty',
    rotten: 'rotten rotted decayed spoiled withered wilted',
    cracked: 'cracked',
    frosty: 'frosty frozen icy',
    wet: 'wet soaked drenched soaking',
  },
};
