import { each } from './lists.ts';
import type { Vocabulary } from './senses.ts';

/** The reader looks up any verb that is done to the doer's own part in this form, whatever its article and number. */
const own = (verbs: string, parts: string): string => each(verbs, 'its', parts);

/** The same, for what people do too. */
const anyones = (verbs: string, parts: string): string => each(verbs, 'own', parts);

/** Every phrase with each possessive in the place of `*`. */
const theirs = (phrases: string): string =>
  ['its', 'his', 'her', 'their'].map((owner) => phrases.replaceAll('*', owner)).join(' ');

const SIDEWAYS = 'sideways away_sideways off_sideways to_the_side';

const all = (...lists: string[]): string => lists.join(' ');

/** What animals do with their bodies, and what vehicles do on the move. */
export const MOVEMENTS: Vocabulary = {
  verb: {
    'raise its head': own(
      'lift raise stretch crane extend toss throw jerk',
      'head neck nose snout trunk beak',
    ),
    'lower its head': own('lower bend bow drop hang dip bury', 'head neck horn antler nose snout trunk beak'),
    'cock its head': own('tilt cock tip', 'head'),
    nod: own('bob nod', 'head'),
    gape: all(
      own('open', 'jaw beak bill'),
      own('bare show', 'tooth fang'),
      'open_its_mouth open_its_mouth_wide',
    ),
    'snap its jaws': own('snap close shut clack', 'jaw beak mouth tooth'),
    'perk its ears': own('perk prick raise twitch wiggle flick flap lift move shake', 'ear antenna'),
    'raise a paw': own('raise lift offer give extend', 'paw hoof claw flipper leg'),
    'spread its wings': own('spread open unfold stretch extend unfurl raise lift', 'wing'),
    'fold its wings': own('fold close tuck', 'wing'),
    'arch its back': all(own('arch raise', 'back'), own('raise', 'quill spine hackle')),
    waggle: own('wiggle shake sway waggle', 'hip bottom rear'),
    'beat its chest': own('beat pound thump', 'chest'),
    'stand on one leg': 'balance_on_one_leg',
    'flick its tongue': own('flick stick extend', 'tongue'),
    'puff its cheeks': all(
      own('puff inflate fill swell', 'cheek throat chest'),
      own('puff fluff ruffle', 'feather fur'),
    ),
    coil: 'coil_up',
    'sniff the air': 'smell_the_air twitch_its_nose wiggle_its_nose',
    'lie on its back': theirs(each('lie lie_down roll roll_over', 'on onto', '*_back')),
    'float on its back': theirs(each('float drift swim', 'on_*_back')),
    'land on its back': all(
      theirs(
        each('flip flip_over tip tip_over fall fall_over land tumble topple', 'on onto', '*_back *_roof'),
      ),
      each('land flip turn end_up', 'upside_down'),
    ),
    'right itself': all(
      each('flip turn roll', 'itself_over itself_back itself_upright back_over'),
      theirs(each('flip roll', 'back_onto onto', '*_wheels *_feet')),
    ),
    'drop to all fours': each(
      'drop drop_back drop_down fall get_down come_down lower_itself',
      'to onto on',
      'all_fours',
    ),
    'kick its legs': anyones('wave kick wiggle flail', 'leg'),
    'rub its face': all(
      anyones('rub', 'eye cheek nose'),
      own('rub wipe wash clean', 'face eye whisker antenna antennae'),
    ),
    'cover its eyes': all(anyones('cover hide bury', 'eye face'), 'facepalm'),
    'cover its ears': anyones('cover plug block', 'ear'),
    'cover its mouth': anyones('cover', 'mouth nose'),
    'scratch its head': anyones('scratch', 'head'),
    'shade its eyes': anyones('shade shield', 'eye'),
    'rub its belly': anyones('rub pat scratch hold clutch', 'belly stomach tummy'),
    'scratch its back': own('scratch rub', 'back'),
    'blow a kiss': 'blow_kisses',
    'put its hands on its hips': theirs(each('put place rest plant', '*_hands_on_*_hips')),
    'cross its arms': anyones('cross fold', 'arm'),
    'spread its arms': anyones('spread open', 'arm'),
    'hold out its arms': all(anyones('extend', 'arm'), theirs(each('stretch reach', '*_arms_forward'))),
    flex: anyones('flex', 'arm muscle bicep'),
    shrug: anyones('shrug', 'shoulder'),
    'stamp its foot': anyones('stamp stomp tap thump', 'foot hoof'),
    'hug its knees': anyones('hug', 'knee'),
    'stand on tiptoe': theirs(each('stand rise stretch', 'on onto up_on', 'tiptoe tiptoes *_toes *_tiptoes')),
    'shut its eyes': anyones('close shut squeeze', 'eye'),
    'check its watch': theirs(each('check look_at glance_at', '*_watch *_wristwatch')),
    'look back': theirs(each('look glance', 'over_*_shoulder back_over_*_shoulder')),
    'look around': each('look glance', 'left_and_right both_ways from_side_to_side'),
    sidle: all(each('walk step scuttle move shuffle run scurry', SIDEWAYS), 'step_aside'),
    'hop sideways': each('hop jump leap bounce skip', 'sideways away_sideways off_sideways'),
    'back up': each('walk step drive move shuffle crawl roll', 'backward backwards'),
    'lie down': 'flop_down plop_down settle_down',
    'curl up': all(each('roll tuck', 'into_a_ball'), 'roll_up_into_a_ball curl_up_into_a_ball'),
    'roll over': 'wallow',
    headbutt: all(
      own('butt bump lock clash knock', 'head horn antler'),
      each('butt lock clash', 'heads horns antlers'),
    ),
    dabble: all(
      each('dip put stick duck plunge', 'its', 'head beak bill', 'underwater in_the_water into_the_water'),
      'reach_into_the_water',
    ),
    submerge: all(
      each('dive go sink slip disappear', 'underwater under_the_water under_the_surface'),
      each('dive sink disappear', 'below beneath', 'the_surface'),
    ),
    surface: 'resurface come_up_for_air break_the_surface',
    'fill in': 'backfill',
    swerve: 'zigzag fishtail slalom',
    wheelie: all(
      each('do pop pull perform', 'a_wheelie'),
      each('lift raise', 'the its his her', 'front_wheel'),
    ),
    rear: each('stand stand_up rise', 'on', 'its', 'back_legs two_legs'),
    'step back': each('take', 'a_step a_few_steps two_steps some_steps', 'back backward backwards'),
    'loop the loop': all(
      each('do perform make fly', 'a_loop a_barrel_roll'),
      'go_around_a_loop go_through_a_loop',
    ),
    'turn around': all(
      each('make do take', 'a_turn a_u_turn a_sharp_turn a_wide_turn a_tight_turn a_left_turn a_right_turn'),
      'spin_out swing_around',
    ),
    stop: all(
      each('come slow roll skid screech slide grind', 'to_a_stop to_a_halt to_a_complete_stop'),
      'come_to_a_standstill',
    ),
    walk: 'slow_to_a_walk',
    honk: own('sound blow honk blast toot beep', 'horn whistle siren'),
    'stand up': each('pull haul push', 'himself herself itself', 'upright'),
    'sit down': each('plop flop', 'back back_down'),
    'tip over': 'capsize',
  },
};
