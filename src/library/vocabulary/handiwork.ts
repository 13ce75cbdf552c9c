import { each } from './lists.ts';
import type { Vocabulary } from './senses.ts';

const taking = (nouns: string): string => each('take have', 'a a_quick a_big', nouns);
const own = (verbs: string, parts: string): string => each(verbs, 'its his her their', parts);
const oneself = (verbs: string, particle: string): string =>
  each(verbs, 'itself himself herself themselves', particle);

/** Nouns that are verbs for what is done with their thing: "spoons the batter", "bags a melon". */
const NOUNS_AS_VERBS = {
  close: 'cap',
  pack: 'bag crate',
  scoop: 'spoon',
  put: 'fork',
  wipe: 'sponge',
  dry: 'towel',
  dust: 'chalk',
  season: 'pepper',
  spray: 'mist',
  lock: 'chain padlock',
  lift: 'shoulder',
  chew: 'gum',
  hit: 'club',
  burn: 'torch',
};

/** The verbs of chores, cooking and rough handling. */
const VERBS = {
  hit: 'bonk thwack cudgel',
  tap: 'boop',
  honk: 'toot',
  sway: 'creak',
  comb: 'slick_back',
  crash: 'sideswipe rear_end',
  lift: 'heft',
  twist: 'twiddle tweak',
  pluck: 'tweeze',
  untie: 'unlace',
  unlock: 'unchain',
  uncover: 'unmask',
  fold: 'refold fold_up',
  stack: 'restack',
  hang: 'rehang string_up pin_up',
  tighten: 'retighten',
  wrap: 'rewrap',
  slice: 'julienne fillet debone',
  hammer: 'tenderize hammer_in',
  grill: 'broil caramelize',
  ignite: 'flambe',
  tie: 'moor',
  lock: 'chain_up',
  put: 'tee_up',
  scan: 'ring_up',
  pack: 'box_up bag_up',
  search: each('rifle sift', 'through'),
  read: 'thumb_through page_through pore_over',
  nibble: 'pick_at',
  build: 'piece_together',
  carry: 'cart_off cart_away',
  'take out': 'whip_out',
  lower: 'let_down',
  hold: 'hang_onto cling_onto',
  crumple: 'ball_up wad_up scrunch_up',
  'put out': 'stub_out',
  split: 'pull_apart',
  'knock over': 'mow_down bowl_over',
  ram: 'plow_into plough_into barrel_into',
  attach: 'hook_up',
  'put on': 'strap_on',
  'turn on': `jump_start ${each('whir roar hum rumble sputter flicker', 'to_life')}`,
  'turn off': 'wind_down short_circuit',
  'go out': 'sputter_out flame_out',
  explode: 'blow_apart',
};

/** Set phrases for what somebody does with nothing in hand. */
const IDIOMS = {
  drink: taking('swig gulp slurp'),
  sniff: taking('whiff'),
  nibble: taking('nibble'),
  swim: taking('dip'),
  swing: taking('swing practice_swing'),
  fall: 'take_a_spill',
  kneel: 'take_a_knee',
  launch: 'take_wing',
  'sit down': own('take', 'seat'),
  'stand up': `${oneself('pick', 'up')} ${own('regain', 'balance footing')} bolt_upright`,
  pant: own('catch', 'breath'),
  'bend down': `double_over ${own('touch', 'toes')}`,
  'rub its face': own('wipe mop', 'brow'),
  'warm hands': own('rub', 'hands_together'),
  'flick its tongue': own('lick smack', 'lips'),
  'sniff the air': own('wrinkle', 'nose'),
  'cover its mouth': own('pinch hold', 'nose'),
  'raise its head': own('curl', 'trunk'),
  cheer: 'give_a_thumbs_up',
  crouch: 'hunker hunker_down slouch',
  'lean forward': 'lean_closer',
  sleep: 'conk_out',
  wake: 'snap_awake jolt_awake',
  approach: 'edge_closer close_in',
  'run away': 'turn_tail make_off',
  'go away': 'storm_off storm_out stomp_off',
  'come back': 'double_back circle_back',
  stop: each('wobble shudder sputter rattle creak coast drift spin rumble', 'to_a_stop to_a_halt'),
};

export const HANDIWORK: readonly Vocabulary[] = [
  { verb: NOUNS_AS_VERBS, usually: { noun: Object.values(NOUNS_AS_VERBS).join(' ') } },
  { verb: VERBS },
  { verb: IDIOMS },
];
