import { HABITS } from './habits.ts';
import { MACHINERY } from './machinery.ts';
import { MISSILES } from './missiles.ts';
import { MOVES } from './moves.ts';
import { RESULTS } from './results.ts';
import { SEQUELS } from './sequels.ts';
import { THINGS } from './things.ts';

/** What beats leave unsaid about how things are handled, and what is left to show for it. */
export const HANDLING = [HABITS, SEQUELS, MACHINERY, MISSILES, MOVES, RESULTS, THINGS];

export { MATERIALS } from './materials.ts';
