import type { Where } from '../../screenplay/terms.ts';

/** How a pastime is staged: by a verb that brings its own props, or by the thing that one has fun with. */
export interface Staging {
  does?: string;
  with?: string;
  where?: Where;
}

/**
 * What an animal or a thing must stand up and have hands for, how that is staged, and where. Commas part the wordings.
 * Each has the slots of a rule: the verb, what follows it, and the doers. With no staging, it is no pastime.
 *
 * - The verb is its -ing form, one of `VERB_CLASSES`, or the kind of its event.
 * - What follows is the last words of its object, a preposition, or the two. It is also `none`
 *   with no object, and `nothing` with none that can be shown.
 * - The doers are `things` unless all are alive, `two`, or a `machine` that does such work anyway.
 */
export type Pastime = readonly [wordings: string, staging?: Staging, world?: string];

export const VERB_CLASSES = {
  DO:
    'doing performing practising practicing playing having taking holding hosting enjoying attempting trying ' +
    'giving rehearsing competing engaging going putting showing executing',
  MOVE:
    'walking running jogging jumping bouncing hopping leaping balancing riding swinging crossing tiptoeing ' +
    'sprinting rolling gliding cruising pedaling pedalling flipping dancing racing teetering rocking soaring',
  MAKE: 'making building sculpting shaping',
  THROW: 'throwing tossing hurling launching',
  CRAFT:
    'chopping slicing dicing cutting arranging pouring watering stacking teaching decorating pitching ' +
    'assembling serving',
  BEASTLY: 'digging scratching rubbing bathing showering drying kneading grooming swinging working',
};

/** Prepositions that mean the same for a pastime. */
export const LIKE_LINKS = { on: 'onto across along atop upon', in: 'into inside through', off: 'from' };

/** Words after a pastime's name that add nothing to it. */
export const PADDING =
  'game match routine move pose step contest competition tournament session lesson class battle act skill ' +
  'together alone outside outdoors indoors again today hard fast well solo song tune';

/** Things that do a person's work by themselves. */
export const MACHINES =
  'oven microwave toaster blender mixer dishwasher washing_machine sewing_machine coffee_maker printer ' +
  'vacuum_cleaner robot_vacuum sprinkler lawn_mower chainsaw knife scissors axe pen pencil crayon paintbrush ' +
  'broom mop sponge typewriter radio record_player music_box tv speaker kettle teapot watering_can hose';

const AS_SAID: Staging = {};
const by = (does: string, gear?: string): Staging => ({ does, with: gear });
const using = (thing?: string, where?: Where): Staging => ({ does: 'have fun', with: thing, where });

/** The first that fits is used. */
export const PASTIMES: readonly Pastime[] = [
  ['DO tea_party two, having|drinking|sharing|sipping tea|coffee two', by('take tea')],
  ['DO|MOVE seesaw|see_saw|on_seesaw|on_see_saw|on_teeter_totter two', by('rock a seesaw'), 'park'],
  ['DO|sharing picnic|on_picnic two, picnicking * two', by('share a picnic'), 'meadow'],
  ['DO|singing duet|karaoke two', by('sing a duet')],
  ['DO video_game two', by('play a console'), 'room'],
  ['DO baseball|cricket|softball', by('play baseball'), 'ballpark'],
  [
    'DO|dancing tango|waltz|salsa|ballroom two, ballroom_dancing|slow_dancing|salsa_dancing * two',
    by('waltz'),
    'palace',
  ],
  [
    'arguing|debating|quarrelling|quarreling|bickering * two, DO argument|debate|quarrel|dispute two',
    by('have a row'),
  ],
  ['joking * two, telling|swapping|sharing|cracking joke two', by('swap jokes')],
  ['DO meeting|presentation two', using('bar chart'), 'office'],
  [
    'chatting|gossiping|discussing * two, talking * two+things, DO|conducting conversation|chat|discussion|interview two, ' +
      'exchanging|telling|sharing|swapping|whispering story|secret|gossip two',
    by('have a natter'),
  ],
  ['DO tag two+things', using(undefined, 'round'), 'park'],
  ['DO hide_and_seek two', using('bush'), 'park'],
  ['DO leapfrog two, leapfrogging * two', using(undefined, 'over'), 'park'],
  ['DO|running three_legged_race two', using('rope'), 'park'],
  ['DO|THROW frisbee two+things', using('frisbee'), 'park'],
  ['DO snowball_fight two, THROW snowball two', using('snowball'), 'snow'],
  ['DO pillow_fight two', using('pillow'), 'bedroom'],
  ['exchanging|swapping gift|present two', using('gift'), 'room'],
  ['wrestling|sumo_wrestling nothing two+things, DO judo|wrestling|sumo two', using('boxing ring'), 'gym'],
  ['getting married two, DO wedding two', using('ring'), 'garden'],
  ['DO date|on_date two, DO|sharing|eating dinner|meal|lunch two', using('wine glass'), 'restaurant'],
  ['making|raising|proposing toast two', using('champagne'), 'restaurant'],
  ['jamming * two, DO|forming|starting band|in_band|concert|jam two', using('drum kit'), 'concert stage'],
  ['MOVE|driving bumper_car|in_bumper_car|dodgem', using('bumper car'), 'fairground'],
  ['MOVE tandem|tandem_bicycle|tandem_bike|on_tandem|on_tandem_bicycle two', AS_SAID, 'park'],

  ['boxing|kickboxing|kick_boxing|sparring nothing, DO boxing', by('have a bout'), 'gym'],
  ['DO|conducting experiment', using('flask'), 'laboratory'],
  ['conducting none|orchestra|symphony|choir|band', by('conduct'), 'theatre'],
  [
    'ice_skating|figure_skating|speed_skating|ice_dancing, skating on_ice|on_rink|on_pond|on_lake',
    by('figure skate'),
    'park',
  ],
  [
    'roller_skating|rollerskating|roller_blading|rollerblading, MOVE on_roller_skates',
    using('roller skates'),
    'park',
  ],
  ['DO|MOVE on_balance_beam', using('balance beam'), 'gym'],
  ['DO|MOVE on_trampoline, trampolining', using('trampoline'), 'park'],
  ['DO|MOVE|exercising on_treadmill', using('treadmill'), 'gym'],
  ['DO|MOVE on_trapeze|trapeze', using('trapeze'), 'theatre'],
  ['DO|MOVE on_stilt', using('stilts'), 'fairground'],
  ['DO|MOVE on_pogo_stick|pogo_stick', using('pogo stick'), 'park'],
  ['MOVE on_unicycle|unicycle, unicycling', using('unicycle'), 'fairground'],
  [
    'MOVE tightrope|on_tightrope|slackline|on_slackline|high_wire|on_high_wire, tightrope_walking',
    by('walk a tightrope'),
    'fairground',
  ],
  ['MOVE roller_coaster|rollercoaster|on_roller_coaster', using('roller coaster'), 'fairground'],
  ['DO|swinging on_swing', using('swing set'), 'park'],
  ['balancing on_ball', using('beach ball'), 'theatre'],
  [
    'cartwheeling, DO|turning cartwheel, somersaulting * things, DO somersault|backflip|flip things',
    using('exercise mat'),
    'gym',
  ],
  ['DO gymnastics|acrobatics, DO|MOVE on_uneven_bar|on_parallel_bar', by('do gymnastics'), 'gym'],
  ['DO rugby|american_football', using('rugby ball'), 'stadium'],
  ['DO soccer|football|penalty|penalty_kick, dribbling soccer_ball|football', by('practise soccer'), 'park'],
  ['DO air_hockey two', using('air hockey table'), 'room'],
  ['DO foosball|table_football two', using('foosball table'), 'room'],
  ['DO|running sack_race two', by('run a sack race'), 'park'],
  ['DO hockey', using('hockey stick'), 'snow'],
  ['curling none+!up two, DO curling two', using('curling stone'), 'snow'],
  ['bowling none|strike, DO bowling', by('go bowling'), 'gym'],
  ['DO archery, shooting|firing|drawing|aiming bow|arrow|longbow', by('do archery'), 'meadow'],
  ['DO|THROW dart', using('arrow'), 'room'],
  ['DO|shooting billiards|snooker|pool', using('billiard cue'), 'room'],
  ['DO|THROW javelin', using('javelin'), 'stadium'],
  ['DO|THROW discus', using('frisbee', 'away'), 'stadium'],
  ['pole_vaulting|high_jumping, DO pole_vault|high_jump', using('high bar', 'over'), 'stadium'],
  ['DO|dancing limbo, limbo_dancing', using('high bar', 'under'), 'beach'],
  ['DO pull_up|chin_up|pullup', using('high bar'), 'gym'],
  [
    'hurdling none, DO parkour, DO|MOVE|clearing|navigating obstacle_course|hurdle|over_hurdle|over_obstacle_course|in_obstacle_course',
    by('run an obstacle course'),
    'park',
  ],
  [
    'DO|running marathon|in_marathon|relay|relay_race, racing|sprinting nothing things, DO|running race|in_race things',
    using('finish line'),
    'stadium',
  ],
  [
    'rock_climbing|bouldering, climbing|scaling rock_wall|climbing_wall, climbing|scaling cliff|wall|rock things',
    using('climbing wall'),
    'mountains',
  ],
  ['skydiving|sky_diving|parachuting|paragliding', using('parachute'), 'mountains'],
  ['bungee_jumping', using('taut rope'), 'mountains'],
  ['fencing|duelling|dueling|jousting|sword_fighting nothing, DO duel|sword_fight', using('sword'), 'castle'],
  ['DO magic|magic_trick|magic_show', by('do a magic trick'), 'theatre'],
  ['DO karate|kung_fu|martial_art|taekwondo|tai_chi', by('do karate'), 'gym'],
  ['DO|dancing ballet|pirouette, pirouetting|ballet_dancing', by('do ballet'), 'theatre'],
  ['DO hopscotch', using('hopscotch'), 'park'],
  ['spinning plate', using('plate'), 'theatre'],
  ['DO|spinning yo_yo|with_yo_yo', using('yo yo')],
  ['twirling baton', using('baton'), 'high street'],
  ['breakdancing|break_dancing * things', using('radio'), 'high street'],
  ['tap_dancing|moonwalking|disco_dancing, DO moonwalk|tap_dance', using('disco ball'), 'theatre'],
  ['djing', using('record player'), 'concert stage'],
  ['DO|singing karaoke|opera|stand_up|stand_up_comedy, rapping', using('microphone'), 'concert stage'],
  ['hula_hooping, DO|spinning|twirling hula_hoop|with_hula_hoop', by('hula hoop')],
  ['DO selfie', by('take a selfie')],
  ['taking|snapping photograph|photo|picture', by('photograph')],
  ['drumming none two, DO drums two', using('drum'), 'concert stage'],
  ['drumming none, DO drums|drum_kit|drum_set', using('drum kit'), 'concert stage'],
  ['DO harp', using('harp'), 'theatre'],
  ['DO cello|double_bass', using('cello'), 'theatre'],
  ['DO xylophone|marimba|glockenspiel', using('xylophone')],
  ['DO banjo', using('banjo')],
  ['DO accordion', using('accordion')],
  ['DO harmonica', using('harmonica')],
  ['DO bagpipes', using('bagpipes')],
  ['DO domino|dominoes', using('domino'), 'room'],
  ['DO marbles', using('marble'), 'park'],
  ['DO jenga', using('toy block'), 'room'],
  ['DO calligraphy', by('write'), 'library'],
  ['DO|folding origami', by('fold', 'paper crane'), 'room'],
  ['DO crossword', by('solve', 'crossword')],
  [
    'DO pottery, MAKE|THROW|molding|spinning pottery|clay|clay_pot|on_pottery_wheel|on_wheel',
    using('pottery wheel'),
    'room',
  ],
  ['diving none+off_board|off_springboard|off_platform things', AS_SAID, 'swimming pool'],
  ['water_skiing|waterskiing', AS_SAID, 'lake'],
  ['rowing none|boat|rowboat', by('ride', 'rowboat'), 'lake'],
  ['kayaking, paddling kayak', by('ride', 'kayak'), 'lake'],
  ['canoeing, paddling|rowing canoe', by('ride', 'canoe'), 'lake'],
  ['skiing * things', using('skis'), 'snow'],
  ['snowboarding * things', using('snowboard'), 'snow'],
  ['sledding|sledging * things', using('sled'), 'snow'],
  ['skateboarding * things, MOVE skateboard|on_skateboard things', using('skateboard'), 'park'],
  ['cycling|biking * things, riding bicycle|bike things', using('bicycle'), 'park'],
  ['cycling|biking, riding bicycle|bike|tricycle', AS_SAID],
  ['lifting weight|barbell things, weightlifting * things', using('barbell'), 'gym'],
  ['dancing|DO tango|waltz|salsa|flamenco', AS_SAID, 'theatre'],
  ['surfing|windsurfing !internet+!web things', using('surfboard'), 'beach'],
  ['surfing !internet+!web', by('surf')],
  ['DO yoga things', by('do yoga')],
  ['camping, roasting|toasting marshmallow', using('tent'), 'campsite'],
  ['watching movie|film, DO movie_night', using('popcorn'), 'room'],
  ['DO|throwing|celebrating birthday|party', using('cake'), 'room'],
  ['baking nothing|cake', using('cake', 'into'), 'kitchen'],
  ...['pie', 'bread', 'cookie', 'cupcake', 'pizza'].map((food): Pastime => [
    `baking ${food}`,
    using(food, 'into'),
    'kitchen',
  ]),
  ['barbecuing|grilling nothing, DO barbecue', using('grill'), 'park'],
  ['cooking nothing, making|preparing dinner|breakfast|lunch', using('cooking pot'), 'kitchen'],
  ['studying nothing, DO homework, reading nothing two', using('book'), 'library'],
  ['DO|solving|assembling jigsaw|puzzle', using('jigsaw'), 'room'],
  ['painting picture|portrait|masterpiece|mural|landscape', using('painting')],
  ['MAKE snowman', by('build', 'snowman'), 'snow'],
  ['MAKE sandcastle|sand_castle', by('build', 'sandcastle'), 'beach'],
  ['gardening', using('watering can'), 'garden'],
  ['fishing|ice_fishing nothing', using('fishing rod'), 'meadow'],
  ['stargazing|star_gazing', using('telescope'), 'campsite'],
  ['shopping|grocery_shopping nothing', using('shopping cart'), 'shop'],
  ['sunbathing * things', using('deck chair'), 'beach'],
  ['jumping|splashing in_puddle things', using('puddle'), 'park'],
  ['hiking, DO hike|on_hike|treasure_hunt|on_treasure_hunt', using('map'), 'mountains'],
  ['flying kite', by('fly a kite', 'kite'), 'park'],
  ['DO chore|housework, cleaning house|room', using('broom'), 'room'],

  // Whatever else takes hands is done as a person does it, but for what is in the doer's own nature.
  [
    '* * machine, BEASTLY * !things, build nest|dam|web|burrow|den|hive|cocoon|noise|mess|splash|sound|way|face',
  ],
  [
    'playing none|fetch|dead|tag|catch|chase !things, washing|cleaning none|itself|face|paw|fur|feather !things',
  ],
  ['use|build, CRAFT !nothing, juggling|meditating|teaching, flipping pancake|burger|omelette', AS_SAID],
  [
    'lifting|curling dumbbell|barbell|weight, dunking|dribbling|shooting basketball|hoop, blowing bubble',
    AS_SAID,
  ],
];
