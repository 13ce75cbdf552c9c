import type { Finish, Hex } from '../../screenplay/screenplay.ts';
import type { Pattern } from '../model.ts';

export interface FinishLook {
  /** What a material paints the whole thing. A coating has none, and lets the thing's own colours show. */
  color?: Hex;
  pattern?: Pattern;
  gloss?: number;
  glow?: number;
  /** It is drawn after what is behind it. */
  isClear?: boolean;
}

export const FINISHES: Record<Finish, FinishLook> = {
  gold: { color: '#ffc23d', pattern: 'polish', gloss: 1 },
  silver: { color: '#dfe5ee', pattern: 'polish', gloss: 1 },
  copper: { color: '#e8854f', pattern: 'polish', gloss: 1 },
  metal: { color: '#b9c0cb', pattern: 'rivets', gloss: 1 },
  glass: { color: '#4fb8f0', pattern: 'glass', gloss: 1, isClear: true },
  ice: { color: '#7cc8ff', pattern: 'ice', gloss: 1, isClear: true },
  wood: { color: '#bd7c42', pattern: 'wood', gloss: 0.1 },
  bamboo: { color: '#b5c44f', pattern: 'bamboo', gloss: 0.4 },
  straw: { color: '#e8c068', pattern: 'straw', gloss: 0 },
  stone: { color: '#a5a3a0', pattern: 'stone', gloss: 0 },
  marble: { color: '#f4f2ee', pattern: 'marble', gloss: 0.9 },
  brick: { color: '#b5482f', pattern: 'brick', gloss: 0 },
  clay: { color: '#c8693c', pattern: 'grit', gloss: 0 },
  sand: { color: '#e6c88a', pattern: 'grit', gloss: 0 },
  china: { color: '#fbfaf6', pattern: 'china', gloss: 0.9 },
  plastic: { color: '#ff3b4e', pattern: 'plastic', gloss: 0.7 },
  rubber: { color: '#4a4a54', pattern: 'rubber', gloss: 0.15 },
  paper: { color: '#fdfcf6', pattern: 'paper', gloss: 0 },
  cardboard: { color: '#bf9058', pattern: 'cardboard', gloss: 0 },
  cloth: { color: '#2f62c9', pattern: 'cloth', gloss: 0 },
  silk: { color: '#e05ab8', pattern: 'satin', gloss: 0.8 },
  wool: { color: '#e8607a', pattern: 'knit', gloss: 0 },
  leather: { color: '#7d4424', pattern: 'leather', gloss: 0.5 },
  fur: { color: '#b88a58', pattern: 'fur', gloss: 0 },
  chocolate: { color: '#6b3a1e', pattern: 'chocolate', gloss: 0.6 },
  lava: { color: '#38282a', pattern: 'lava', gloss: 0 },

  plain: {},
  neon: { glow: 0.55 },
  rusty: { pattern: 'rust', gloss: 0 },
  mossy: { pattern: 'moss', gloss: 0 },
  dirty: { pattern: 'mud', gloss: 0 },
  burnt: { pattern: 'soot', gloss: 0 },
  rotten: { pattern: 'rot', gloss: 0 },
  cracked: { pattern: 'cracks' },
  frosty: { pattern: 'frost' },
  misty: { pattern: 'mist', gloss: 0 },
  wet: { pattern: 'drops', gloss: 1 },
};
