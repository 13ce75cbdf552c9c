import type { Row } from '../../../rules.ts';

/** What a clause does for the story. */
export type ClauseKind =
  | 'happens'
  | 'states' // says where things are, or what they are like
  | 'has'
  | 'wears'
  | 'frames' // only presents what follows
  | 'unreal' // is denied, wished for or supposed
  | 'unshown';

/** Slots: the verb, its subject, its object, and its prepositions and particles. */
export const CLAUSE_KINDS: readonly Row<ClauseKind>[] = [
  ['none', 'states', 'has no verb'],
  ['wishes|"like"|"love" "i"|"we"+none', 'frames', 'only asks for what follows'],
  ['denied|supposed', 'unreal', 'does not happen'],
  ['be', 'states', '"is" only describes'],
  ['* medium|"there"', 'frames', 'speaks of the picture, not of what is in it'],
  [
    'base+"show"|"make"|"create"|"draw"|"paint"|"give"|"film"|"render"|"see" none|"i"',
    'frames',
    'only asks for what follows',
  ],
  ['frames|lets+!"let_out"+!"let_in"', 'frames', 'only presents what follows'],
  ['"make"|"send"+causes', 'frames', 'only presents what follows'],
  ['"use"+leading', 'frames', 'only brings in the tool'],
  ['"leave" vehicle|"comet"|"meteor" "trail"|"smoke"|"cloud"', 'happens', 'gives it off'],
  ['"make" * "it" unlinked', 'unshown', 'is a way to say “succeed”'],
  ['"struggle" living none path|out|up|into', 'happens', 'is a way to move'],
  ['ed+feeling * none !by', 'states', 'is a feeling'],
  ['links+!"become"+!"get"+!"grow"+!"turn"+!"go" * quality', 'states', 'only describes'],
  ['"become"|"get"|"grow" * feeling', 'states', 'is a feeling'],
  ['"look"|"seem" * none like', 'states', 'only describes'],
  ['has * !activity', 'has', 'says what its subject has'],
  ['"wear"+!later|ing', 'wears', 'says what its subject has on'],
  ['"dress"|"clad" * none in', 'wears', 'says what its subject has on'],
  ['"show"|"display"|"bear" !living+!plant+thing', 'has', 'says what its subject bears'],
  [
    '"sit"|"stand"|"lie"|"rest"|"hang"|"perch"|"stay"|"remain"+!passive+!later|!"rest" !living+!vehicle none',
    'states',
    'only says where a thing is',
  ],
  [
    'reduced+put|marks|"hide"|"color"|"locate"|"situate"|"cover"|"decorate"',
    'states',
    'only says where a thing is, or how it looks',
  ],
  ['"lean"+!later !living+!vehicle none against|on|in', 'states', 'only says where a thing is'],
  ['"start" thing+!living', 'happens', 'is an event'],
  ['"miss"|"pretend"|tries * !thing', 'unshown', 'is nothing that can be acted'],
  ['"perch"+ed+helped', 'states', 'only says where it is'],
  ['reduced', 'unshown', 'was done before the clip starts'],
  ['"blend" animal !thing', 'unshown', 'says what it is like, and stirs nothing'],
  ['knows|"want"|"need"|"miss"', 'unshown', 'is a thought or a state'],
  ['"get" * none with+!in', 'states', 'only describes'],
  ['"start"|"begin" "rain"|"snow"', 'happens', 'is an event'],
  ['unlisted+abstract|infinitive * !activity+!thing !path', 'unshown', 'is nothing that can be acted'],
  ['"juggle"|"balance" * "work"|"task"|"job"|"budget"|"life"', 'unshown', 'is a figure of speech'],
  ['"save"|"spend"|"waste"|"earn"+ing none|unstaged "money"|"time"', 'unshown', 'is a figure of speech'],
  ['prose+"become" * !thing+!quality', 'unshown', 'is a figure of speech'],
  ['"block"+!passive * !thing+!"shot"', 'unshown', 'is only in the way'],
  [
    'prose+words|chase|take|give|put|use|pose|"pull"|"reach"|"lead"|"find"|"run"|"see"|"leave"|"walk"|"race"|"march"|"climb"|"explore"+!passive+!quoted !living+!vehicle+!none',
    'unshown',
    'is a figure of speech',
  ],
  ['prose+"say"+!quoted', 'unshown', 'is only hearsay'],
  ['prose+unlisted+vague', 'unshown', 'is told of, and cannot be acted'],
  ['unlisted+vague+ed * !activity+!thing', 'unshown', 'is told of, and cannot be acted'],
  [
    '"leave" * !none+!thing+!place+!vague+!"ground"+!"water"+!"track"',
    'unshown',
    'leaves nothing that can be shown',
  ],
  ['pose body+living', 'unshown', 'is done by a part alone'],
  ['unlisted+vague !living none !path', 'unshown', 'is nothing that a thing can act'],
  ['*', 'happens', 'is an event'],
];

/** When a verb and the preposition after it are not one phrasal verb. Slots: the phrasal verb, its subject, and the noun after it. */
export const LITERAL_PHRASALS: readonly Row<'literal'>[] = [
  ['"flip_on"|"flick_on"|"turn_on"|"switch_on" * body|floor', 'literal', 'says what it ends up on'],
  [
    '"burst_open"|"pop_open"|"explode_open" !"door"+!"gate"+!"window"+!"lid"+!furniture+!"box"+!"suitcase"+!"umbrella"+!"parachute"+!"chest"+!"treasure_chest"+!living',
    'literal',
    'is broken, not opened',
  ],
  [
    '"crack_open"|"break_open"|"cut_open"|"split_open"|"smash_open"|"slice_open"|"chop_open" * !"door"+!"box"+!"window"+!"book"+!"envelope"+!"safe"+!"can"+!"bottle"+!"soda"+!"can_of_soda"+!"beer"',
    'literal',
    'is broken, not opened',
  ],
  ['moved', 'literal', 'is done to it: "the lid is lifted off"'],
  [
    '"roll_up"|"pull_up"|"warm_up"|"back_up"|"wind_up"|"blow_up"+!object * "ramp"|"hill"|"slope"|"driveway"|"road"|"street"|"beach"|"mountain"|"stairs"',
    'literal',
    'goes up it',
  ],
  ['"run_into" * building|place|vehicle|hollow|!thing', 'literal', 'runs inside it'],
  ['"press_on" * thing|pronoun', 'literal', 'is done to something'],
  ['"lift_off"|"carry_on" living thing|pronoun', 'literal', 'is done to something'],
  ['"set_out"|"set_off"|"back_up"|"pull_over" * !none', 'literal', 'is done to something'],
  ['"run_over" !vehicle', 'literal', 'runs across it'],
  [
    '"roll_over"|"roll_out"|"turn_around"|"turn_over"+!object|"fall_over"|"blow_over" * thing|place',
    'literal',
    'goes past it',
  ],
  [
    '"put_on"|"try_on"+after * !wearable+!clothing+!pronoun+!outfit+!none+!"makeup"+!"lipstick"+!"lid"+!"flipper"+!"skate"+!"ice_skate"+!"slipper"',
    'literal',
    'is put somewhere, not worn',
  ],
  ['"put_on" * furniture|large|place|floor|hollow|living', 'literal', 'is put somewhere, not worn'],
  ['"blow_away"|"roll_out"|"drop_off" * none', 'literal', 'only moves'],
  ['"burn_out"|"go_out" living|vehicle', 'literal', 'leaves'],
];
