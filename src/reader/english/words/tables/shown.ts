import { type Row } from '../../../rules.ts';
import { any } from './kinship.ts';

const WATERS = any(
  'pond puddle river river_crossing swimming_pool bathtub sink kitchen_sink fountain fishbowl fish_tank birdbath ' +
    'bucket faucet ocean_wave wishing_well trough hose sprinkler watering_can kettle shower drinking_glass',
);
const LAWNS = any('meadow park farm garden golf_course campsite stadium ballpark savanna village woods');
const HANDLING = 'take|put|give|send|catch|shift|use|touch|strike|switch';
const ALOFT = any('fly soar hover glide swoop flutter launch blast_off lift_off drift float rise juggle');
const OPENING =
  'push pull slide swing lift flip pry throw fling pop snap creak spring fall fly yank tug nudge ' +
  'slam click fold zip twist roll come burst hold prop';

/** Each key is some words, and its value is the pattern for the other slots. */
const rowsOf = <Result>(result: Result, reason: string, words: Record<string, string>): Row<Result>[] =>
  Object.entries(words).map(([list, rest]) => {
    const [said, ...more] = list.split('+');
    const word = [any(said!), ...more].join('+');
    return [`${word} ${rest}`, result, reason];
  });

/**
 * What becomes of a word that gave the script nothing of its own: it is `shown` all the same, or is `missed` though
 * it is mostly filler. Slots: the word; the beats of its clause, or `none`; those in them, with the thing that the
 * word is part of; and the scene's world and cast.
 */
export const SHOWN_WORDS: readonly Row<'shown' | 'missed'>[] = [
  ...rowsOf('shown' as const, 'is what the verb gives off', {
    'water splash spray spout stream jet': 'water',
    'smoke steam trail': 'smoke',
    'fire flame lava': 'fire',
    'bubble foam suds lather soap': 'bubbles',
    'dust sawdust shaving crumb': 'dust|crumbs',
    'grain salt sugar flour sprinkle spice seasoning seed feed': 'crumbs+emit',
    'soil dirt earth': 'earth|"grow"|"plant"|"bury"|"burrow"',
    'note melody tune song music': 'notes|"play"|"strum"|"perform"',
    'spark sparkle magic': 'sparkles',
    'air breath': 'air|"inflate"|"deflate"',
    'light beam glow': any(
      'turn_off switch_off go_out dim shine glow light light_up turn_on flash flicker illuminate brighten',
    ),
  }),
  ...rowsOf('shown' as const, 'is what the verb does', {
    'race game match contest prize': any('win cheer play race'),
    'piece bit half slice shard fragment strip chunk smithereens in_half in_two':
      '* * split|break|halved|pop|explode',
    'pocket pouch': '"pocket"',
    'mouth lip': 'consume|"kiss"|"lick"|"blow"',
    side: any('tip_over fall_over roll_over'),
    'way path route': 'go|ride',
    'place position': 'put|back|"land"|"return"',
    'word letter': '"erase"|"wipe"',
    'colour color size shape bigger larger taller smaller': 'change',
    'open apart': 'strike|"open"',
    'sky air ceiling high': `up|${ALOFT}`,
    'air high midair': 'go|send|catch|shift',
    'wind gust breeze': any('fly drift sway flap flutter spin wave'),
    'door lid cap cork hood trunk cover hatch latch zipper page': 'switch|"read"',
    'stem branch twig hair fur': any('snip trim prune shear shave'),
    'word name letter message': '"write"|"sign"|"type"|words',
    'pile heap row line': 'put',
    'hair height weight': any('dry measure weigh'),
    'flame wick bulb screen engine alarm burner fuse headlight': 'switch|"burn"|"erupt"',
    'wax peel shell crust frosting icing': 'consume|strike|use|"drip"',
    'crust core rind': '* food',
    'blade rotor propeller sail hand drum': '"spin"|"turn"|"rotate"|"turn_on" !living',
    'key string': '"play"|"type"|"strum"|"press"|"pluck"',
    'hand finger fingertip thumb fist arm palm': `${HANDLING}|act person|creature`,
    'paw claw talon flipper': `${HANDLING}|"paw"|"swipe"|"wave"`,
    'foot leg hoof': any('kick stomp stamp step trample'),
    'mouth beak jaw tooth': 'take|catch|give|consume|"bite"|"peck"|"chew" animal|creature',
    'nose snout head horn': '"push"|"nudge"|"ram"|"headbutt"|"butt"|"bump"|"sniff"|"dig" animal',
    trunk: 'take|give|emit|shift|"inflate" "elephant"',
    'nose head': any('balance nod bow look_around shake_head peek_out'),
    'hand flipper fin': '"clap"',
    'foot feet paw hoof': any('land stand stand_up walk paw'),
    tongue: '"lick"|"groom"|"lap"|"catch" animal',
    ear: '"whisper"|"phone"|"listen"',
    'hair skin fur beard eye': '"become"|"change"',
    'wing feathers feather fur mane body tail': any('fly flap shake shake_off wag preen groom swish'),
    shell: '"duck" animal',
    pole: '* "flag"',
    door: '"knock"',
    'edge side': 'off',
    back: 'onto|"ride"|"carry"|off',
    'branch trunk bark': 'go|pose|take plant',
    'roof rooftop deck top': 'go|pose|put building|vehicle',
    'mixture liquid contents': 'emit|change|"stir"|"mix"|"drink"',
  }),
  [`verb+${any(OPENING)} switch`, 'shown', 'is how it is opened or shut'],
  ...rowsOf('shown' as const, 'is in the scene already', {
    'water wave ripple surface': `* * wet|${WATERS}`,
    'water surface': '* afloat',
    'water sea': any('dive swim surface splash sail row surf submerge'),
    sand: `* * ${any('beach desert sandcastle sandpile sandbox')}`,
    'soil dirt earth': `* * ${any('farm garden flowerpot potted_plant flower_bed dirt_pile hole seedling')}`,
    'snow ice': `* * ${any('snow ice_rink snowdrift iceberg ice_floe')}`,
    'grass lawn field': `* * ${LAWNS}`,
    'path trail': `* * ${any('park woods forest garden mountains village')}`,
    'pavement sidewalk road street': `* * ${any('high_street city village highway parking_lot')}`,
    'room home': '* * indoor|furniture|"house"',
    'sky+!after-to+!after-into+!after-from': '* * !indoor',
    'fall pour flash strike+verb': 'none !thing rain|snow|storm',
    'sun sunlight sunshine': '* * !indoor+!night',
    'coffee tea espresso latte cappuccino': '* "cup"|"teapot"',
    'wine beer champagne soda cola water juice milk': '* "bottle"',
    'soup stew': '* "cooking_pot"|"saucepan"|"soup"',
    long_sleeved: `* * ${any('shirt sweater hoodie jacket coat suit raincoat pyjamas lab_coat')}`,
    short_sleeved: `* * ${any('t_shirt dress')}`,
  }),
  ['body|fitting|detail|aspect|contents+of-whole none * !story', 'shown', 'is seen on its owner'],
  ['class|amount+of-whole+before-of', 'shown', 'only says how much of its thing there is'],
  ['class+of-whole', 'shown', 'is what its thing is'],
  [
    `${any('bundle roll scrap section pint statue model ball block bar stick cloud tower')}+of-whole`,
    'shown',
    'is the form that its thing has',
  ],
  ...rowsOf('missed' as const, 'says what the thing is like', {
    'low high long short flat deep dark bright full soft hard wild+before-thing': '*',
    'long short high low flat dark bright full+adjective+!before-noun+!before-of': '*',
  }),
  ...rowsOf('missed' as const, 'has a part in the event', {
    'top side front edge center centre middle corner base end part pattern loop breeze beam ray light grain oil ink canvas+noun':
      '!none',
    'grass lawn path trail pavement sky room home half slice piece scoop drop+!before-of': '!none',
    'in_half in_two twice upside_down inside_out face_down face_up': '!none',
  }),
  ['"times" !none', 'missed', 'is not done again'],
  ...rowsOf('shown' as const, 'only says when or how', {
    'moment while time second minute hour way thing camera video scene shot clip film view frame picture screen distance background foreground horizon ground floor surface world spot place area position state direction lot bit last next':
      '*',
  }),
  [
    'noun+word|medium|writing|amount|floor|vague+determined+!before-of * * story',
    'missed',
    'is a thing in the story',
  ],
  [
    `${any('spring summer autumn top front side corner sky oil ink')}+before-thing|before-noun * * story`,
    'missed',
    'says which one',
  ],
  [
    'adjective+word+after-verb+!before-noun+!before-thing * * story',
    'missed',
    'is what the verb is done to, or how it leaves it',
  ],
  ['particle|link+left|right !none+!left+!right', 'missed', 'is a way that nothing goes'],
  [
    'particle+"away"|"backward"|"backwards"|"upward"|"upwards"|"downward"|"downwards"|"sideways" go|send|ride+!headed',
    'missed',
    'is a way that nothing goes',
  ],
];
