import type { Stuff } from '../../screenplay/cues.ts';
import type { Feeling } from '../../screenplay/terms.ts';
import type { AnticName } from '../motions/antics.ts';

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
}

const SHAKE: Antic = { motion: 'shake', sheds: ['noise', 'body'] };
const SNIFF: Antic = { motion: 'sniff', sheds: ['air', 'mouth'], reach: -0.15 };
const SWIPE: Antic = { motion: 'swipe', sheds: ['noise', 'mouth'], reach: 0.1 };
const WAGGLE: Antic = { motion: 'waggle' };

/** By verb. Some are a person's verbs too, which animals and things do in this way instead. */
export const ANTICS: Partial<Record<string, Antic>> = {
  'raise its head': { motion: 'head up', atRest: true },
  'lower its head': { motion: 'head down' },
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
  rear: { motion: 'rear' },
  buck: { motion: 'buck', sheds: ['dust', 'feet'] },
  'lie on its back': { motion: 'belly up', feels: 'happy' },
  'roll over': { motion: 'belly up', feels: 'happy' },
  'hang upside down': { motion: 'wings folded', view: 'front' },
};
