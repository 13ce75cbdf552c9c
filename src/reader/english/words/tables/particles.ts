import type { Row } from '../../../rules.ts';

const TRAVELS = 'go|pose|ride|chase|words|act';
const ROLLS = '"roll"|"bounce"|"spin"|"flip"|"drop"|"swing"|"splash"|"crash"|"charge"';
const SCENERY = 'large|place|floor|furniture|"hall"|"lane"|"aisle"|"slope"|"edge"';

/**
 * Whether the word after a verb leads a path, as in "rolls down a ramp", or goes with the verb and leaves its noun
 * as the object, as in "rolls down a window". Slots: the verb, its subject, the word, and the noun.
 */
export const PARTICLES: readonly Row<'path' | 'particle'>[] = [
  ['ed+being', 'path', 'has its object in front'],
  ['"wave"|"flag" * down', 'particle', 'stops it'],
  ['"tip"|"flip"|"turn"|"knock"|"push"|"kick" living over thing+!large', 'particle', 'upsets it'],
  [
    '"bolt"|"screw"|"clip"|"glue"|"nail"|"sew"|"tie"|"snap" person "on" a|his|her+!furniture',
    'particle',
    'fixes it on',
  ],
  ['"put"|"drop"|"toss"|"throw" person "in" a', 'particle', 'brings it in'],
  ['"pop" * up|out', 'particle', 'sends it up'],
  [
    '"slip"|"pull"|"throw"|"strap" * on|off wearable|clothing|"roller_skates"|"ice_skate"|"skis"',
    'particle',
    'dresses or undresses',
  ],
  ['"haul"|"drag"|"wheel"|"rake"|"gather" * "in" !place+!building+!floor', 'particle', 'brings it in'],
  [`${TRAVELS}|"vanish"|"disappear"`, 'path', 'leads where the doer goes'],
  [`${ROLLS}|unlisted * * ${SCENERY}`, 'path', 'leads where the doer goes'],
  [
    `${ROLLS}|emit|"melt"|"break"|"snap"|"peel"|"tip"|"topple"|"blow" !living`,
    'path',
    'leads where the doer goes',
  ],
  ['"eat"|"drink"|"bounce" * off', 'path', 'says where from'],
  ['* * up|down|off', 'particle', 'only says how it is done'],
  ['"put" * on', 'particle', 'only says how it is done'],
  ['"stir"|"mix"|"fold"|"whisk" * "in" food|drink|bare|"honey"', 'particle', 'brings it in'],
  [`* * * hollow|vague|pronoun|${SCENERY}`, 'path', 'says where it is done'],
  [
    `"pull"|"draw"|"take"|"bring"|"stir"|"mix"|"pour"|"add"|"drop"|"toss"|"throw"|"put"|"load"|"stuff"|"pack" * "in"`,
    'particle',
    'brings it in',
  ],
];
