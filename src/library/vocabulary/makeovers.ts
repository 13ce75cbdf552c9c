import type { Hour, Weather } from '../../screenplay/screenplay.ts';
import type { Color } from '../../screenplay/variant.ts';
import type { Finish, SIZE_NAMES } from '../../screenplay/terms.ts';
import { listOf, pairsOf } from './lists.ts';

// The words of "the roof of a house changes from new to mossy" and "the sky changes from day to night".

/** Words for a finish that mean something else anywhere but before and after a change. */
export const CONDITIONS = new Map(
  pairsOf<Finish>({
    plain:
      'clear clean new fresh dry smooth intact whole raw healthy colorless colourless spotless alive blooming',
    misty: 'foggy fogged misty cloudy steamy frosted opaque',
    rotten: 'dead dried wrinkled stale',
    cracked: 'broken rough weathered shattered worn',
    frosty: 'snowy',
    silver: 'shiny polished',
    sand: 'sand sandy',
    chocolate: 'chocolate',
    lava: 'lava molten',
    fur: 'fur fluffy',
    cloth: 'canvas nylon felt',
    china: 'china',
    brick: 'tile tiled',
    clay: 'mud',
  }),
);

export const GROWTHS = new Map(
  pairsOf<(typeof SIZE_NAMES)[number]>({
    small: 'short thin slim skinny narrow low deflated shallow',
    big: 'long fat thick wide high plump inflated',
  }),
);

/** Qualities that a verb of their own leads to. */
export const OUTCOMES = new Map(
  pairsOf({
    light: 'bright brighter brilliant lit on vivid illuminated blazing glowing shining sparkling radiant',
    dim: 'dark dim faint off dull unlit',
    flatten: 'flat squashed',
    fill: 'full',
    empty: 'empty',
  }),
);

/** Parts that are as good as the whole. */
export const SURFACES = listOf(
  'skin fur feather coat scale body shell hull surface color colour paint exterior flame screen flesh wool plumage case casing panel cover',
);

export const LIQUIDS = listOf('water liquid juice wine tea coffee milk soup drink beer');

/** Parts that can change by themselves, by the thing that has one when the words name none. */
export const PARTS = new Map(
  pairsOf({
    house: 'roof chimney wall window door',
    car: 'headlight taillight light bumper wheel tire tyre windshield windscreen',
    door: 'handle knob doorknob',
    staircase: 'railing rail handrail banister step',
    bottle: 'cap cork label',
    jar: 'lid',
    tree: 'leaf foliage trunk bark branch',
    flower: 'petal stem blossom',
    'dining table': 'top tabletop leg',
    chair: 'seat cushion',
    painting: 'frame',
    lamp: 'shade lampshade',
    sailboat: 'sail',
    sword: 'blade',
    cake: 'icing frosting',
    bird: 'wing beak',
    cat: 'eye nose ear tail',
    lion: 'mane',
    goat: 'horn',
  }),
);

/** What stands on stage for what would otherwise be taken for a place, or for nothing. */
export const MASSES = new Map(
  pairsOf({
    massif: 'mountain hill',
    flooring: 'floor road path pavement sidewalk deck patio',
    sandpile: 'pile heap mound dune',
    'ground shadow': 'shadow',
    rock: 'coal ember charcoal',
    wall: 'partition panel ceiling',
    'drinking glass': LIQUIDS.join(' '),
  }),
);

/** What a word names when it is said to be made of something: a plastic straw is not hay. */
export const WARES = new Map(pairsOf({ 'drinking straw': 'straw', 'shopping bag': 'bag', jar: 'container' }));

/** The parts of a person that can change colour, beside hair and clothes. */
export const FEATURES = new Map(pairsOf({ face: 'face cheek skin', eye: 'eye', lip: 'lip' }));

/** The things that a ball, a box and their like become when they take a shape. */
export const SHAPES = new Map(
  pairsOf({ sphere: 'round spherical circular', cube: 'square cubic', cone: 'triangular conical pointed' }),
);

/** Worlds that are always dark, by the one that can be seen to grow light in their place. */
export const LIT_WORLDS: Record<string, string> = { 'concert stage': 'theatre', space: 'meadow' };

/** The worlds whose ground is what a word names. */
export const GROUNDS = new Map(
  pairsOf({
    meadow: 'grass lawn field meadow grassland hillside ground landscape',
    ocean: 'sea ocean wave',
    woods: 'forest wood jungle',
    desert: 'sand desert',
    lake: 'lake river stream',
    snow: 'snow',
  }),
);

/** What has no ground of its own, and is filmed over a meadow. */
export const HEAVENS = listOf('sky weather day season horizon');

export interface Outlook {
  hour?: Hour;
  weather?: Weather;
  ground?: Color;
}

export const OUTLOOKS = new Map<string, Outlook>(
  (
    [
      ['day daytime daylight noon sunny clear calm', { hour: 'day' }],
      ['night nighttime midnight starry', { hour: 'night' }],
      ['dawn sunrise morning', { hour: 'dawn' }],
      ['sunset dusk evening twilight', { hour: 'sunset' }],
      ['rain rainy cloudy overcast', { hour: 'day', weather: 'rain' }],
      ['storm stormy', { hour: 'day', weather: 'storm' }],
      ['fog foggy misty hazy', { hour: 'day', weather: 'fog' }],
      ['spring summer', { hour: 'day', ground: 'green' }],
      ['autumn fall', { hour: 'day', ground: 'orange' }],
      ['winter snowy', { hour: 'day', weather: 'snow', ground: 'white' }],
    ] as const
  ).flatMap(([words, outlook]) => listOf(words).map((word) => [word, outlook] as const)),
);

/** The word for a time or a weather at which the sky has each colour. */
export const SKY_COLORS = new Map(
  pairsOf({
    day: 'blue bright light',
    sunset: 'orange red gold yellow',
    dawn: 'pink purple',
    night: 'black dark',
    rain: 'grey',
    fog: 'white',
  }),
);
