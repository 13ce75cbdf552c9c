import { ISLANDS } from '../islands.ts';
import type { Scenery } from '../world.ts';
import island from './island.ts';

export default { ...island, marks: [{ position: [0, 0, ISLANDS.islet.centerZ] }] } satisfies Scenery;
