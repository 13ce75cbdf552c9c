import { GRAFT_SETS } from './grafts.ts';

/** The names of the parts in each set, so that a figure fetches only the sets that it has a part from. */
export const GRAFT_NAMES: string[][] = await Promise.all(
  GRAFT_SETS.map(async (load) => Object.keys(await load())),
);
