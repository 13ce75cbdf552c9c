import { firstOf } from '../../rules.ts';

/** What a part of a clause is to the story. */
export type PartRole =
  | 'object'
  | 'goal'
  | 'source'
  | 'tool'
  | 'agent'
  | 'result' // what something becomes
  | 'origin' // what it was before
  | 'direction'
  | 'doer-stands'
  | 'host-stands' // the noun before it
  | 'terrain' // a place that is climbed or crossed
  | 'rival'
  | 'present' // on stage, and no more
  | 'setting'
  | 'depth'
  | 'backdrop'
  | 'wears'
  | 'costume'
  | 'feature'
  | 'material'
  | 'description'
  | 'identity'
  | 'picture'
  | 'bearer'
  | 'denied'
  | 'unshown';

const LOCATIVE = 'on|in|above|over|below|behind|front|beside|left|right|around|by|at|against';
const STILL = 'none|be|states|early';
const CHANGES = 'change+!"appear"+!"vanish"+!"disappear"';
const TRAVELS = 'go|ride|chase|send|shift';
const MOVES_IT = 'put|give|send|emit|shift';

/**
 * Slots: the verb, the noun before (or else the subject), the preposition (or `object`), and the noun. Of the verb,
 * `early` means that it is still to come, `object` that it has had one, and `later` that its doer has acted before.
 */
export const partRule = firstOf<PartRole>([
  ['* * without', 'denied', 'is not there'],
  ['* * * no', 'denied', 'is not there'],
  ['* * as|like|in|with|object outfit|"suit"|"uniform"+role', 'costume', 'says what it is dressed as'],
  ['* living as "boss"', 'costume', 'says what it is to the others'],
  ['* * as role', 'costume', 'says what it is dressed as'],
  ['none|frames unstaged about', 'present', 'is what it is about'],
  ['"emerge"|"come_out"+"become" * as', 'result', 'says what it becomes'],
  ['* * like|as|about', 'unshown', 'is only compared with, or spoken of'],
  ['marks+ed * in bare+thing', 'unshown', 'says what it is written with'],
  ['none vehicle with fitting|detail', 'unshown', 'is part of it'],
  ['* * made-of', 'material', 'says what it is made of'],
  ['"build"|"make"+object * out-of|from|with bare+!living', 'material', 'says what it is made of'],
  ['* * * backdrop+colour', 'backdrop', 'asks for a plain backdrop'],
  ['* * in|on backdrop|foreground', 'depth', 'says how far off it is'],
  ['* * in "position"|"pose"|"stance"|"direction"|"manner"|"way"|"style"', 'unshown', 'says how, not where'],
  [
    'strike * into|to|in "piece"|"bit"|"half"|"slice"|"shard"|"fragment"|"strip"|"chunk"|"smithereens"',
    'unshown',
    'says what is left of it',
  ],
  ['* * front|after|during "match"|"game"|"race"|"show"|"meeting"|"fight"', 'unshown', 'says when'],
  ['"pocket" * in|into', 'unshown', 'is where the verb puts it'],
  ['* * in team', 'setting', 'is what they are together'],
  [`${CHANGES} * from`, 'origin', 'says what it was'],
  [`${CHANGES}+!"build"+!"make" * to|into`, 'result', 'says what it becomes'],
  ['"change" * object "color"|"colour"', 'result', 'says what changes'],
  ['"become"|"sprout" * object', 'result', 'says what it becomes'],
  ['"paint"|"color"|"dye"|"turn"|"make"+object * object quality', 'result', 'says what it becomes'],
  ['* * in|object colour+quality', 'description', 'gives its colour'],
  ['* * in|with|object feeling', 'description', 'gives its mood'],
  ['!happens * object quality', 'description', 'describes it'],
  ['use|send|strike|shift|touch * object quality+"flat"', 'result', 'says how it ends up'],
  ['* * object quality+!counted', 'unshown', 'says how it ends up'],
  ['be * object', 'identity', 'says what it is'],
  ['passive * by', 'agent', 'does it'],

  ['* !living+thing with|object picture|printed', 'picture', 'is a picture on it'],
  ['* * with "hood"+the|its|his|her', 'wears', 'is put up'],
  ['!put|!object living with|in wearable|clothing+!back-reference', 'wears', 'is worn'],
  ['wears+!early * object|in|with|over|below', 'wears', 'is worn'],
  [`${STILL} person with "bun"|"braid"|"plait"`, 'feature', 'is a hairdo'],
  [`${STILL}|has !living with|object part+thing+!body`, 'doer-stands', 'comes with it'],
  [`${STILL}|has * with|object body|part|hair`, 'feature', 'is part of its owner'],
  [`${STILL}|has * with|object face`, 'feature', 'is how its owner looks'],
  ['* living with hair|part+!own', 'feature', 'is part of its owner'],
  ['"paint" * object body', 'object', 'is painted on'],
  ['"paint"|"draw"|"sketch"+taken-up * object living', 'object', 'is drawn, and may come to life'],
  ['"paint"|"draw"|"sketch" * object picture|living', 'picture', 'is a picture of it'],
  ['reduced+marks * on back-reference', 'bearer', 'bears it'],
  ['* pictured|lettering on surface|marked', 'bearer', 'bears it'],
  ['none thing on cloth', 'bearer', 'bears a picture of it'],
  [`${STILL} * on own+after-with`, 'host-stands', 'says where the last thing is'],
  ['* * !object own', 'setting', 'is the doer’s own body'],

  [`${TRAVELS} !afloat over|across|object terrain+!"street"+!"road"+!"wave"`, 'terrain', 'is crossed'],
  [`${TRAVELS} * up|down|off|from|onto terrain+rise`, 'terrain', 'is climbed or come down'],
  ['"cross" * object "street"|"road"', 'terrain', 'is crossed'],
  ['"guide"|"help"|"lead"|"escort" * across "street"|"road"', 'terrain', 'is crossed'],
  ['"ride"|"surf"|"catch" * object|on "wave"', 'terrain', 'is surfed'],
  ['"hide"|"disappear"|"vanish"|"crouch" * in|into "grass"', 'goal', 'is tall enough to hide in'],
  ['"dive"|"jump"|"leap"|"plunge"|"burrow" * into "snow"', 'goal', 'is deep enough to go into'],
  ['go|send|ride|shift|chase|strike * to|into|in vague+sky+!located', 'direction', 'goes up'],
  ['go|send|shift|strike * to|into "air"|"midair"|"ceiling"', 'direction', 'goes up'],
  ['send|shift * in "air"', 'direction', 'goes up'],
  ['"rise"|"float"|"swim"|"come"|"drift" * to "surface"', 'direction', 'goes up'],
  ['go|send|put * to|onto floor', 'direction', 'goes down'],
  [
    '* * to|at|into|for|front medium+!thing+!plural+!"photo"+!"picture"+!"painting"+!"photograph"',
    'direction',
    'is toward the viewer',
  ],
  ['ride * to indoor', 'goal', 'is a building to pull up at'],
  ['* * !object world|floor|vague|backdrop|time', 'setting', 'says where or when'],
  ['* * in|below|against "sun"|"wind"|"shade"|"dark"|"light"', 'setting', 'says where'],
  ['* * object floor|vague+!thing', 'setting', 'says where'],
  ['go|ride|act|switch|"tidy" * object world', 'setting', 'says where'],

  ['"defend"|"protect"|"guard"|"save" * against', 'source', 'is the danger'],
  [
    '!"lean"+!"rest"+!"press"+!send+!"fight"+!"battle"+!strike+!"race"+!"play" * against living|plural|vehicle',
    'rival',
    'is its opponent',
  ],
  ['"fight"|"argue"|"battle" * over', 'present', 'is what it is about'],
  ['"lean"+happens * on|against', 'goal', 'is what bears it'],
  ['"let_go" * of', 'object', 'is let go'],
  [
    '"leave"|"exit"|"escape"|"flee"|"lift_off"+go|chase * object !living+!self',
    'source',
    'is what it leaves',
  ],
  ['"leave"+go+!"overtake" * object', 'present', 'is left behind'],
  ['has * object', 'host-stands', 'is what it has'],
  [`* * ${LOCATIVE} back-reference+after-with`, 'host-stands', 'says where the last thing is'],
  [`${STILL} stacked on|in`, 'host-stands', 'is under the last thing'],
  [`${STILL} living+near with !living`, 'host-stands', 'is what the last one named has'],
  [`${STILL} * with`, 'doer-stands', 'comes with it'],
  [`${STILL} * ${LOCATIVE}|into|onto`, 'doer-stands', 'says where it is'],
  [`${STILL}|frames`, 'present', 'is there too'],

  ['switch|strike * object fitting+the+before-from', 'unshown', 'is part of what comes next'],
  ['switch|strike+!object * off|from after-fitting', 'object', 'has it done to a part of it'],
  ['use+unseen * in hollow+!large', 'object', 'holds what is worked on'],
  ['switch * to "page"', 'unshown', 'says how far it opens'],
  ['strike+reflexive+lifeless+later+!object * on', 'goal', 'is what it breaks on'],
  ['object * object "home"+bare', 'goal', 'is where it is taken'],
  ['"see"|"look"|"notice"|"admire"|"check"|"stare" * in "mirror"', 'goal', 'is looked at'],
  [
    '!object+"arm_wrestle"|"flip"|"spin"|"turn"|"turn_around"|"toast" * at',
    'doer-stands',
    'says where it is done',
  ],
  ['"score" * object "goal"', 'goal', 'is where the ball goes'],
  [
    'give|words|"throw"|"toss"|"show"|"fetch"|"bring"|"buy"|"kick"|"pour" * object receiver',
    'goal',
    'receives it',
  ],
  ['"feed" * object living+!before-to', 'goal', 'receives it'],
  ['words * object living', 'goal', 'receives it'],
  ['go+!"launch" * object !self', 'goal', 'is where it goes'],
  ['* * object', 'object', 'has it done to it'],
  ['"wrap"|"tie"+lifeless * around', 'goal', 'is what it goes round'],
  ['"tie"|"wrap"|"wind"|"loop"|"fasten"|"drape"+object * around', 'goal', 'is what it goes round'],
  ['act|words+!"defend"+!"protect"+!"guard" * from !living', 'doer-stands', 'is where it is done from'],
  ['!object+"drink"|"sip" * from|out-of', 'object', 'is drunk from'],
  ['words * in|into anothers', 'goal', 'hears it'],
  ['* * from|out-of', 'source', 'is where it comes from'],
  ['* * off|down', 'source', 'is what it leaves'],
  ['!object+"push"|"press"|"bang"|"pound"|"crash"|"ram" * against', 'object', 'has it done to it'],
  ['"pull"|"lift"|"haul"|"scoop"|catch+object living in hollow', 'tool', 'is used for it'],
  ['!object+chase * after|with|behind', 'object', 'is chased'],
  [
    '!object+strike|touch|"fight"|"battle"|"wrestle"|"box"|"duel"|"spar"|"play" * with|against',
    'object',
    'has it done to it',
  ],
  [
    '"spread"|"rub"|"apply"|"brush"|"squeeze"|"grind"|"grate"|"frost"+object * on|over',
    'goal',
    'is what it goes on',
  ],
  [
    'reflexive|emit+lifeless+!object+!"rain"+!"snow"+!"pour"+!"drip"+!"spill" * on',
    'doer-stands',
    'says where it happens',
  ],
  ['!object+strike|consume|take|shift|touch * at|on|onto|for', 'object', 'has it done to it'],
  ['!object+consume|"cut"|"saw"|"slice" * through', 'object', 'has it done to it'],
  ['!object+"scratch"|"knock" * at|on', 'object', 'has it done to it'],
  ['"write"|"draw"|"paint"|"sketch"+unseen * on !seat+!"desk"+!"table"', 'object', 'is what is worked on'],
  ['!object+"write"|"draw"|"paint"|"scribble" * on !seat+!"desk"+!"table"', 'object', 'is what is worked on'],
  ['!object+use * on|at !furniture+!building+!vehicle+!plant+!living', 'object', 'is what is worked on'],
  [
    '"watch"|"show"|use+unseen * on !furniture|"tv"|"television"+!seat+!large+!rideable',
    'object',
    'is what it is shown on',
  ],
  [
    '!object+"watch" * on "tv"|"laptop"|"phone"|"tablet"|"computer"|"television"',
    'object',
    'is what it is shown on',
  ],
  ['!object+ride * on|in rideable|vehicle|animal', 'object', 'is ridden'],
  [
    '"sing"|"talk"|"speak" * into|on "microphone"|"phone"|"telephone"|"cell_phone"|"megaphone"',
    'tool',
    'is used for it',
  ],
  ['* * with', 'tool', 'is used for it, or comes along'],
  ['"sit" * at "desk"|"table"|"dining_table"|"piano"', 'doer-stands', 'is sat at'],
  [`* placed ${LOCATIVE} !moving`, 'host-stands', 'says where the last thing is'],
  ['aimed+act thing+!living on|in|below !floor', 'host-stands', 'says where the goal is'],
  ['aimed * beside|by|behind|front', 'host-stands', 'says where the goal is'],
  ['"fix"|"wash"|"clean"|"pump"|"paint"+object * on vehicle', 'present', 'is what the object is part of'],
  ['"wrap"|"cover"+object * in bare', 'tool', 'is used for it'],
  ['"stop"|"halt"|"park"+later * beside|by|at|front|behind', 'goal', 'is where it ends up'],
  ['"point"|"show" * on "map"|"globe"', 'object', 'is what is shown'],
  ['"share"+object * on|in seat', 'doer-stands', 'is what they sit on'],
  ['"get_stuck" * in|on', 'goal', 'is where it ends up'],
  [
    '"swing"|"aim"|"point"|"wave"|"bark"|"growl"|"hiss"|"look"|"stare" * at',
    'goal',
    'is what it is aimed at',
  ],
  ['"find"|"spot"|"see"|"notice"+object thing in|on|below|behind', 'host-stands', 'says where the object is'],
  [
    '"write"|"draw"|"sketch"|"doodle"+!object * in !place+!large+!furniture',
    'object',
    'is what is worked on',
  ],
  ['send|shift * beside moving', 'goal', 'is where it goes'],
  ['"scratch_its_back"|"rub"|"groom"|"scratch"+!object * on|against', 'goal', 'is what it rubs on'],
  ['"dip"|"stick"|"poke"|"plunge" * in', 'goal', 'is what it goes in'],
  ['later+act+object * beside|by', 'present', 'says where the object has got to'],
  ['!go+!put+!pose+!ride+!chase+!"drop"+!"drag" * beside|by', 'doer-stands', 'says where it is done'],
  ['"push"|"pull"|"carry"+object * in|on rideable|hollow', 'host-stands', 'says where the object is'],
  ['object * above|over|around|on living|anothers', 'goal', 'is whom it is done to'],
  [`${MOVES_IT}+!"shake"+!"spin" * ${LOCATIVE}`, 'goal', 'is where it is sent'],
  ['go|ride|chase|pose * * moving', 'goal', 'is where it goes'],
  [
    'pose|"jump"|"land"|"climb"|"fall"|"hide"|"step"|"dive"|"hop"|"leap"|"perch"|"get_on"|"get_in"|"slip"|"trip"|"pounce"|"settle"|"tumble"|"plunge"',
    'goal',
    'is where it ends up',
  ],
  ['go|ride|chase * over|above|below|around|behind|front|at|against', 'goal', 'is what it passes'],
  ['strike+object * over|above', 'goal', 'is what it is sent over'],
  ['act|words|strike * at|against !furniture+!building', 'goal', 'is what it is aimed at'],
  ['object met on|in', 'goal', 'is where the object is taken for it'],
  [
    'object thing+!living on|in|below|behind !seat+!rideable+!large',
    'host-stands',
    'says where the object is',
  ],
  [
    'use|strike+object * on thing+!furniture+!large+!building+!vehicle+!place',
    'present',
    'is what the object lies on',
  ],
  ['use+object * on|in large+!rideable', 'present', 'is worked on too'],
  [`later * ${LOCATIVE}`, 'goal', 'is where it goes to do it'],
  [`* * ${LOCATIVE}`, 'doer-stands', 'says where it is done'],
  ['!give+!take+!go * for|after', 'present', 'is there too'],
  ['*', 'goal', 'is where it leads'],
]);
