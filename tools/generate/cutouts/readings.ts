import { pairsOf } from '../../../src/library/vocabulary/lists.ts';
import type { Emoji } from './emoji.ts';

const COLORS = [
  'red',
  'pink',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'brown',
  'black',
  'grey',
  'white',
];
const SQUARES = [
  'square',
  'large-square',
  'medium-square',
  'medium-small-square',
  'small-square',
  'square-button',
];

/** Emoji with no cut-out of their own, by the words that they are read as. */
const READINGS: Readonly<Record<string, string>> = {
  ocean: 'water-wave',
  mountains: 'mountain snow-capped-mountain mount-fuji national-park',
  volcano: 'volcano',
  campsite: 'camping',
  beach: 'beach-with-umbrella desert-island umbrella-on-ground',
  desert: 'desert',
  city: 'cityscape',
  'sunset city': 'cityscape-at-dusk sunset',
  'night city': 'night-with-stars bridge-at-night',
  sunrise: 'sunrise sunrise-over-mountains',
  space: 'milky-way',
  road: 'motorway',
  stadium: 'stadium',
  fog: 'fog foggy',
  storm: 'cloud-with-lightning-and-rain cloud-with-lightning',
  lightning: 'high-voltage',
  rain: 'cloud-with-rain sun-behind-rain-cloud umbrella-with-rain-drops',
  snow: 'cloud-with-snow',
  fireworks: 'fireworks sparkler',
  cloud: 'sun-behind-small-cloud sun-behind-large-cloud',
  moon: 'full-moon',
  'crescent moon': 'waxing-crescent-moon waning-crescent-moon',
  'crescent moon with face': 'last-quarter-moon-face',
  star: 'glowing-star',
  earth: 'globe-showing-americas globe-showing-asia-australia globe-with-meridians',
  'person skiing': 'skier',
  'person snowboarding': 'snowboarder',
  'person sleeping': 'person-in-bed',
  'person riding a horse': 'horse-racing',
  king: 'person-with-crown',
  dog: 'dog-face',
  cat: 'cat-face',
  heart: 'heart-suit',
  'blue heart': 'light-blue-heart blue-heart',
  ...Object.fromEntries(
    COLORS.flatMap((color): (readonly [string, string])[] => [
      ...(color === 'blue' || color === 'red' ? [] : [[`${color} heart`, `${color}-heart`] as const]),
      [`${color} circle`, `${color}-circle`],
      [`${color} square`, SQUARES.map((size) => `${color}-${size}`).join(' ')],
    ]),
  ),
  'black cat': 'black-cat',
  monkey: 'monkey-face',
  tiger: 'tiger-face',
  horse: 'horse-face',
  cow: 'cow-face',
  pig: 'pig-face',
  mouse: 'mouse-face',
  rabbit: 'rabbit-face',
  dragon: 'dragon-face',
  whale: 'spouting-whale',
  chick: 'front-facing-baby-chick',
  flower: 'white-flower',
  'green apple': 'green-apple',
  house: 'house-with-garden',
  houses: 'houses',
  car: 'oncoming-automobile',
  bus: 'oncoming-bus',
  taxi: 'oncoming-taxi',
  'police car': 'oncoming-police-car',
  church: 'wedding',
  airplane: 'small-airplane airplane-departure airplane-arrival',
  ship: 'passenger-ship',
  couch: 'couch-and-lamp',
  snowman: 'snowman',
  'traffic light': 'horizontal-traffic-light',
  book: 'closed-book green-book blue-book orange-book',
  umbrella: 'closed-umbrella',
  'musical notes': 'musical-notes',
  mailbox: 'closed-mailbox-with-lowered-flag',
  'open mailbox': 'open-mailbox-with-lowered-flag',
  'post office': 'japanese-post-office',
  station: 'station',
  swimsuit: 'bikini',
  shorts: 'briefs',
  'old man': 'older-person',
  'blue rhombus': 'large-blue-diamond small-blue-diamond',
  rhombus: 'small-orange-diamond',
  'black flag': 'black-flag',
  'white flag': 'white-flag',
  'letter a': 'a-button-blood-type',
  'letter b': 'b-button-blood-type',
  'letter o': 'o-button-blood-type',
  'letter a and letter b': 'ab-button-blood-type',
  'cross mark': 'cross-mark-button',
  'left right arrow': 'on-arrow',
};

const READING_OF = new Map(pairsOf(READINGS));

/** What the modelled people can act out, by the icon's name after its "person", "man" or "woman". */
const DOINGS: Readonly<Record<string, string>> = {
  walking: 'walking',
  running: 'running',
  dancing: 'dancing',
  swimming: 'swimming',
  surfing: 'surfing',
  climbing: 'climbing',
  bowing: 'bowing',
  kneeling: 'kneeling',
  biking: 'cycling',
  'mountain-biking': 'cycling in the mountains',
  'taking-bath': 'in a bathtub',
  'with-white-cane': 'walking with a cane',
  'in-manual-wheelchair': 'in a wheelchair',
  'in-motorized-wheelchair': 'in a motorized wheelchair',
  'in-tuxedo': 'wearing a tuxedo',
  'feeding-baby': 'holding a baby',
  technologist: 'with a laptop',
};

/** Jobs that the library knows by a shorter name. */
const JOBS: Readonly<Record<string, string>> = {
  'health worker': 'doctor',
  'breast-feeding': 'woman holding a baby',
};

/** "Family: man, woman, girl" is its members. */
function companyIn(label: string): string {
  const [kind = '', members = kind === 'family' ? 'man, woman, child' : 'person, person'] = label.split(': ');
  if (kind.endsWith('holding hands')) return kind.includes(' and ') ? kind : `2 ${kind}`;
  if (kind === 'kiss') return members.replace(', ', ' kissing a ');
  return members.replaceAll(', ', ' and a ') + (kind === 'family' ? '' : ' and a heart');
}

function personIn({ icon = '', label, subgroup }: Emoji): string {
  const [, who = 'person', rest = icon] = /^(person|man|woman)-(.*?)(?:-facing-right)?$/.exec(icon) ?? [];
  if (Object.hasOwn(DOINGS, rest)) return `${who} ${DOINGS[rest]}`;
  const isRole = /role|fantasy/.test(subgroup) && !/^(with|wearing)-/.test(rest);
  const role = label.replace(/^(wo)?man /, '');
  if (isRole || !icon) return JOBS[role] ?? role;
  return /^(old )?(man|woman|boy|girl|baby|child)\b/.exec(label)?.[0] ?? 'person';
}

/** The words for an emoji that is better shown by something else than by a cut-out of its own. */
export function readingOf(emoji: Emoji): string | undefined {
  const { icon, label, subgroup } = emoji;
  if (icon && READING_OF.has(icon)) return READING_OF.get(icon);
  if (subgroup === 'family' || label.startsWith('family')) return companyIn(label);
  if (subgroup.startsWith('person')) return personIn(emoji);
  if (/o’clock|-thirty/.test(label)) return 'clock';
  // Newer than the artwork, but the library may have it: a harp, a treasure chest.
  return icon ? undefined : label;
}
