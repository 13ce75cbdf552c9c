import { ACTING_AREA } from '../screenplay/limits.ts';

const TOP = { halfWidth: 3.9, halfDepth: 1.9, height: 0.4 };

/** The flat tops of the effects that give dry land: an island for the whole cast, or an islet behind swimmers. */
export const ISLANDS = {
  island: { ...TOP, centerZ: ACTING_AREA.centerZ },
  islet: { ...TOP, centerZ: -7.4 },
};
