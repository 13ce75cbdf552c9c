import { HOURS } from '../library/atmosphere.ts';
import type { World } from '../library/world.ts';
import type { Frame, Production } from './frame.ts';

const BARE_WORLD: World = {
  places: [],
  hints: [],
  setting: 'land',
  hour: 'day',
  light: HOURS.day.light,
  visibility: 100,
  sky: {},
  ground: { colors: ['#000', '#000'], radius: 8 },
  scenery: [],
  particles: [{ count: 1, colors: ['#000'], size: 1 }],
};

const frames = 1;
const camera = { move: 'still', framing: 'normal', angle: 'normal' } as const;

/** The cheapest clip that uses every shader of the low tier. */
export const REHEARSAL: Production = {
  screenplay: {
    version: 1,
    prompt: 'Rehearsal',
    seed: 0,
    world: 'bare',
    frames,
    shots: [{ world: 'bare', frames, effects: [], figures: [], camera }],
    cast: [],
    unknown: [],
    notes: [],
  },
  kit: { things: {}, worlds: { bare: BARE_WORLD }, effects: {} },
};

export const REHEARSAL_FRAME: Frame = { time: 0, width: 32, height: 32, tier: 'low', plain: false };
