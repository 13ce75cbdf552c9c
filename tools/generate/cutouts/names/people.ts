/** Pursuits that are known by a pose or by kit that the modelled people lack, by the icon's last words. */
const PURSUITS = {
  golfing: 'golfer',
  'rowing-boat': 'rower',
  'bouncing-ball': 'basketball_player',
  'lifting-weights': 'weightlifter',
  cartwheeling: 'gymnast',
  wrestling: 'wrestler',
  'playing-water-polo': 'water_polo_player',
  'playing-handball': 'handball_player',
  juggling: 'juggler',
  'in-lotus-position': 'meditator',
  'in-manual-wheelchair': 'wheelchair_user',
  'in-motorized-wheelchair': 'powerchair_user',
};

/** Shown from the shoulders up, so they are cast only by their emoji or when "emoji" is said. */
const GESTURES = {
  frowning: 'frowning',
  pouting: 'pouting',
  'gesturing-no': 'crossing_arms',
  'gesturing-ok': 'gesturing_ok',
  'tipping-hand': 'tipping_hand',
  'raising-hand': 'raising_hand',
  deaf: 'signing',
  facepalming: 'facepalming',
  shrugging: 'shrugging',
  'getting-massage': 'massage',
  'getting-haircut': 'haircut',
  'in-steamy-room': 'sauna',
  'with-bunny-ears': 'bunny_ears',
};

const pursuit = (person: string, man: string, woman: string, name: string): [string, string][] => [
  [person, name],
  [man, `male_${name}`],
  [woman, `female_${name} woman_${name}`],
];

const iconsOf = (doing: string): [string, string, string] => [
  `person-${doing}`,
  `man-${doing}`,
  `woman-${doing}`,
];

export const PEOPLE_NAMES: Readonly<Record<string, string>> = {
  ...Object.fromEntries([
    ...Object.entries(PURSUITS).flatMap(([doing, name]) => pursuit(...iconsOf(doing), name)),
    ...pursuit('factory-worker', 'man-factory-worker', 'woman-factory-worker', 'welder'),
    ...pursuit('student', 'man-student', 'woman-student', 'graduate'),
    ...Object.entries(GESTURES).flatMap(([doing, name]) =>
      iconsOf(doing).map((icon): [string, string] => [icon, `${icon.split('-')[0]}_${name}_emoji`]),
    ),
  ]),
  'person-shrugging': 'shrug_emoji shrugging_emoji',
  'person-facepalming': 'facepalm_emoji facepalm',
  'person-fencing': 'fencer',
  'person-in-suit-levitating': 'levitating_man_emoji',
  'pregnant-woman': 'pregnant_woman_emoji',
  'pregnant-man': 'pregnant_man_emoji',
  'pregnant-person': 'pregnant_person_emoji',
  'mrs-claus': 'mrs_claus',
  'mx-claus': 'mx_claus',
  'man-merpeople': 'merman',
  'woman-genie': 'female_genie woman_genie',
  'woman-supervillain': 'villainess female_supervillain female_villain',
  troll: 'troll',
  'speaking-head': 'speaking_head',
  'bust-in-silhouette': 'user_icon profile_icon',
  'busts-in-silhouette': 'group_icon',
  'people-hugging': 'hug_emoji',
  footprints: 'footprints footprint',
};
