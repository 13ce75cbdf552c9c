import type { Vocabulary } from '../senses.ts';

const CARD_GAMES = 'play_poker shuffle_cards deal_cards';
const FOOTBALL = 'play_soccer play_football';
const BATHING = 'take_a_bath take_a_bubble_bath have_a_bath';

export const RARE_VERBS: Vocabulary = {
  verb: {
    idle: 'stood pose wait lean stay park anchor stuck dangle hang grin smile',
    move:
      'go_home went come came pass arrive leave enter approach journey roam cruise patrol navigate drift migrate ' +
      'commute visit parade turn_a_corner slow_down push pull drag tow taxi',
    walk:
      'wander hike trek stride strut waddle crawl creep sneak tiptoe stomp stumble limp amble saunter prowl ' +
      'slither lumber plod trudge trot shuffle step toddle',
    run: 'sprint dash jog rush speed hurry charge zoom accelerate scurry scamper stampede hurtle frolic romp',
    chase: 'pursue stalk herd',
    flee: 'fled ran_from ran_away_from outrun evade hide_from',
    fly: 'flown flap flutter swoop airborne skydive paraglide',
    swim: 'dive dove_into snorkel scuba splash wade bathe',
    drive: 'driven steer',
    sail: 'row paddle canoe kayak',
    glide: 'ice_skate roller_skate rollerblade skid slip',
    float: 'levitate bob',
    climb: 'clamber ascend rock_climb',
    dance:
      'boogie breakdance waltz tango salsa_dance ballet groove moonwalk twerk jive samba rave sway wiggle ' +
      'aerobics zumba hula_hoop tai_chi',
    jump: 'leapt skip pounce hurdle vault exercise workout squat push_up bungee_jump parkour work_out',
    flip: 'backflip somersault cartwheel frontflip gymnastics',
    spin: 'spun twirl whirl swirl revolve pirouette circle turn_around',
    roll: 'tumble',
    fight:
      'fought punch hit wrestle joust duel spar brawl combat strike struck slay destroy smash crush defeat clash ' +
      'grapple karate kung_fu boxing swordfight sword_fight shoot kill slap stab swing_a_bat swing_the_bat',
    kick: `dribble ${FOOTBALL}`,
    throw: 'dunk threw thrown toss hurl fling juggle fetch snowball_fight have_a_snowball_fight',
    eat: 'eaten munch chew bite nibble devour gobble graze feast dine taste lick swallow peck snack',
    drink: 'drank sip slurp gulp',
    sleep: 'slept nap snooze doze snore dream lie lying lay hibernate curl_up sunbathe',
    sit: `seated perch rest relax lounge chill kneel crouch meditate yoga ${BATHING}`,
    ride: 'ridden pedal bike motorcycle sled sledge',
    hold: 'held catch caught carried grab grip clutch lift wield brandish raise steal stole bring brought pick pick_up',
    wear: 'wore worn sport don clad_in dressed_up_in put_on',
    read: 'study browse',
    work:
      `${CARD_GAMES} ` +
      'build built fix repair draw drew write wrote type code bake clean wash sweep mop vacuum dig chop ' +
      'cut slice stir mix knit sew iron hammer sculpt craft plant water garden peel fold brush use pour ' +
      'grill barbecue barbeque fry sharpen arrange polish shave trim fish prepare create assemble weld carve',
    play: 'strum drum jam perform practice practise play_tennis play_cricket play_hockey',
    sing: 'sang sung rap chant hum karaoke whistle yodel',
    talk: 'said speak spoke chat discuss argue tell told teach taught explain whisper lecture interview ask preach give_a_speech give_a_lecture give_a_presentation give_a_talk',
    roar: 'growl howl bark scream shout yell meow moo hiss snarl screech quack breathe spit',
    wave: 'greet salute wave_hi say_hi say_goodbye wave_bye beckon fly_a_kite fly_kite fly_kites',
    cheer: 'celebrate rejoice giggle win won cheerlead high_five',
    clap: 'applaud',
    bow: 'curtsy pray nod bend',
    cry: 'weep wept sob',
    hug: 'embrace cuddle kiss snuggle pet comfort shake_hands hold_hands',
    fall: 'fallen drop collapse topple trip plummet crash faint sink sank',
    land: 'descend touch_down',
    launch: 'took_off takeoff liftoff blastoff ascent',
    grow: 'grew bloom sprout inflate expand',
    melt: 'dissolve thaw',
    explode: 'blew_up burst detonate shatter erupt pop',
    watch:
      'saw seen met stare gaze observe admire face protect sniff smell find found discover feed fed ' +
      'help rescue save love befriend scare inspect examine peer peek point',
    do: 'doing get got enjoy try start begin become turn put keep want need show appear seem contain depict display written printed drawn stamped deliver offer give gave hand_over take took',
  },
  hint: {
    stadium: `${FOOTBALL} play_cricket play_hockey`,
    'tennis court': 'play_tennis',
    gym: 'work_out',
    bathroom: BATHING,
    snow: 'ice_skate snowball_fight have_a_snowball_fight',
  },
  prop: {
    bicycle: 'bike pedal',
    motorcycle: 'motorcycle',
    sled: 'sled sledge',
    canoe: 'canoe kayak',
    boat: 'row',
    drum: 'drum',
    'baseball bat': 'swing_a_bat swing_the_bat',
    'soccer ball': FOOTBALL,
    bathtub: BATHING,
    'playing cards': CARD_GAMES,
    'tennis racket': 'play_tennis',
    'cricket bat': 'play_cricket',
    'hockey stick': 'play_hockey',
    kite: 'fly_a_kite fly_kite fly_kites',
  },
};
