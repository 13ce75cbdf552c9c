import type { Stuff } from '../../screenplay/cues.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Feeling } from '../../screenplay/terms.ts';
import type { AnticName } from '../motions/antics.ts';

/** Where the right hand or forepaw goes, point after point: out to its side, up and forward, in half widths of a part. */
export interface Touch {
  on: 'face' | 'body';
  points: readonly Vec3[];
  /** The left does the same, on its own side. */
  both?: boolean;
}

/** How something that is done with the doer's own body is shown. */
export interface Antic {
  motion: AnticName;
  /** The side of it that tells most; its flank if left out. */
  view?: 'front';
  /** What comes off it, and from where. */
  sheds?: readonly [stuff: Stuff, from: 'mouth' | 'head' | 'body' | 'feet'];
  feels?: Feeling;
  /** It is done at something, from this far off. */
  reach?: number;
  isTongueOut?: boolean;
  /** It can be done sitting or lying. */
  atRest?: boolean;
  touches?: Touch;
  /** It is kept up until the doer next goes somewhere, or takes another posture. */
  lasts?: boolean;
}

const SHAKE: Antic = { motion: 'shake', sheds: ['noise', 'body'] };
const SNIFF: Antic = { motion: 'sniff', sheds: ['air', 'mouth'], reach: -0.15 };
const SWIPE: Antic = { motion: 'swipe', sheds: ['noise', 'mouth'], reach: 0.1 };
const atTheFace = (motion: AnticName, both: boolean, ...points: Vec3[]): Antic => ({
  motion,
  view: 'front',
  atRest: true,
  touches: { on: 'face', points, both },
});
const seated = (motion: AnticName, view?: 'front'): Antic => ({ motion, view, atRest: true });
const BROW = atTheFace('at hand', false, [0.55, 0.42, 0.12]);
const WAGGLE: Antic = { motion: 'waggle' };

/** By verb. Some are a person's verbs too, which animals and things do in this way instead. */
export const ANTICS: Partial<Record<string, Antic>> = {
  'raise its head': { motion: 'head up', atRest: true },
  'lower its head': { motion: 'head down', reach: -0.2 },
  'bend down': { motion: 'head down', reach: -0.2 },
  'cock its head': { motion: 'head aslant', view: 'front', atRest: true },
  'shake head': { motion: 'shake head', view: 'front', sheds: ['noise', 'head'], atRest: true },
  gape: { motion: 'gape', atRest: true },
  yawn: { motion: 'yawn', view: 'front', atRest: true },
  'snap its jaws': { motion: 'snap', sheds: ['noise', 'mouth'], atRest: true },
  'perk its ears': { motion: 'ears', view: 'front', sheds: ['noise', 'head'], atRest: true },
  listen: { motion: 'ears', view: 'front', atRest: true },
  'raise a paw': { motion: 'paw', atRest: true },
  'spread its wings': { motion: 'wings', view: 'front' },
  'fold its wings': { motion: 'wings folded', view: 'front' },
  'arch its back': { motion: 'arch' },
  crouch: { motion: 'prowl' },
  waggle: WAGGLE,
  wiggle: WAGGLE,
  'beat its chest': { motion: 'drum', view: 'front', sheds: ['noise', 'body'] },
  'stand on one leg': { motion: 'one leg' },
  'flick its tongue': { motion: 'gape', atRest: true, isTongueOut: true },
  'puff its cheeks': { motion: 'puff', view: 'front', atRest: true },
  coil: { motion: 'coil' },
  'sniff the air': { motion: 'sniff up', sheds: ['air', 'mouth'], atRest: true },
  sniff: SNIFF,
  smell: SNIFF,
  shake: SHAKE,
  'shake off': { ...SHAKE, sheds: ['water', 'body'] },
  sway: { motion: 'sway', view: 'front' },
  billow: { motion: 'sway', view: 'front', sheds: ['air', 'body'] },
  bend: { motion: 'bend', view: 'front' },
  wobble: { motion: 'reel', view: 'front' },
  peck: { motion: 'peck', sheds: ['crumbs', 'mouth'], reach: -0.1 },
  lick: { motion: 'sniff', reach: 0.1, isTongueOut: true },
  nibble: { motion: 'browse', sheds: ['crumbs', 'mouth'], reach: -0.9 },
  graze: { motion: 'head down', sheds: ['crumbs', 'feet'], reach: -0.3 },
  flicker: { motion: 'flicker' },
  swipe: SWIPE,
  paw: SWIPE,
  rub: { motion: 'rub', sheds: ['hearts', 'head'], reach: -0.45 },
  scratch: { motion: 'dig', sheds: ['earth', 'feet'] },
  rear: { motion: 'rear', lasts: true, reach: 0 },
  buck: { motion: 'buck', sheds: ['dust', 'feet'] },
  'roll over': { motion: 'belly up', feels: 'happy' },
  'hang upside down': { motion: 'wings folded', view: 'front' },
  'rub its face': atTheFace('at the face', true, [0.45, 0.05, 0.15], [0.6, -0.35, 0.1]),
  'cover its eyes': atTheFace('at the face', true, [0.4, -0.02, 0.2]),
  'cover its ears': atTheFace('at the face', true, [1.12, -0.1, -0.6]),
  'cover its mouth': atTheFace('at hand', false, [0, -0.5, 0.2]),
  'scratch its head': atTheFace('at the head', false, [1.02, 0.55, -0.45], [1.14, 0.2, -0.4]),
  'shade its eyes': BROW,
  salute: BROW,
  'blow a kiss': {
    ...atTheFace('at hand', false, [0, -0.5, 0.2], [0, -0.5, 0.2], [1.2, -0.5, 1], [1.4, -0.4, 1]),
    sheds: ['hearts', 'mouth'],
  },
  'rub its belly': {
    ...seated('at hand', 'front'),
    touches: {
      on: 'body',
      points: [
        [0.35, -0.2, 0.95],
        [0, 0.1, 0.95],
        [-0.3, -0.2, 0.95],
        [0, -0.5, 0.95],
      ],
    },
  },
  'scratch its back': { motion: 'scratch back', sheds: ['noise', 'body'] },
  'put its hands on its hips': { motion: 'akimbo', view: 'front' },
  'check its watch': seated('at the wrist', 'front'),
  'cross its arms': seated('arms crossed', 'front'),
  'spread its arms': seated('arms wide', 'front'),
  'hold out its arms': seated('arms ahead'),
  flex: seated('flex', 'front'),
  shrug: seated('shrug', 'front'),
  'stamp its foot': { motion: 'stamp', sheds: ['dust', 'feet'] },
  'hug its knees': { motion: 'huddle' },
  'stand on tiptoe': { motion: 'tiptoe', lasts: true },
  'reach up': atTheFace('tiptoe', false, [1.7, 1.2, 0.4]),
  'kick its legs': seated('flail'),
  'shut its eyes': seated('eyes shut', 'front'),
  blink: seated('blink', 'front'),
  wink: { ...seated('wink', 'front'), sheds: ['sparkles', 'head'] },
  'look up': seated('look up'),
  'look down': seated('look down'),
  'look back': seated('look back'),
  'lean back': seated('lean back'),
  'lean forward': seated('lean forward'),
};

/** How a way of going differs from a plain walk or hop. */
export interface Manner {
  motion?: AnticName;
  /** Where its front is, if that is not the way that it goes. */
  faces?: 'us' | 'back';
  /** It is kept up on arriving. */
  lasts?: boolean;
}

const SNEAK: Manner = { motion: 'sneak' };
const STRUT: Manner = { motion: 'strut' };

/** By verb. Any other verb of the family goes backward. */
export const MANNERS: Partial<Record<string, Manner>> = {
  crawl: { motion: 'crawl', lasts: true },
  sneak: SNEAK,
  creep: SNEAK,
  prowl: SNEAK,
  tiptoe: SNEAK,
  limp: { motion: 'limp' },
  stagger: { motion: 'reel' },
  strut: STRUT,
  march: STRUT,
  parade: STRUT,
  waddle: { motion: 'waddle' },
  toddle: { motion: 'waddle' },
  trudge: { motion: 'trudge' },
  plod: { motion: 'trudge' },
  sidle: { faces: 'us' },
  'hop sideways': { faces: 'us' },
};
