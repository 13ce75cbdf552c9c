import { ANIMALS } from './animals.ts';
import { HOLES } from './holes.ts';
import { JOURNEYS } from './journeys.ts';
import { LIFELESS } from './lifeless.ts';
import { MACHINES } from './machines.ts';
import { SWIMMERS } from './swimmers.ts';
import { TABLETOPS } from './tabletops.ts';

/** What beats leave unsaid when their doers are animals, vehicles or things. */
export const NATURE = [HOLES, SWIMMERS, ANIMALS, MACHINES, LIFELESS, JOURNEYS, TABLETOPS];
