import { ACTING_AREA } from '../screenplay/limits.ts';

const TOP = { halfWidth: 3.9, halfDepth: 1.9, height: 0.4 };

/** The flat tops of the effects that give dry land: an island for the whole cast, or an islet behind swimmers. */
export const ISLANDS = {
  island: { ...TOP, centerZ: ACTING_AREA.centerZ },
  islet: { ...TOP, centerZ: -7.4 },
};

/** In a story, land is to the left of this line and water to the right, so that both are seen from the side. */
export const WATERLINE = 2;

/** The effects that make such a shore, each with the height of its land. An inlet is the water, for a world that has none. */
export const SHORES = { bank: 0.3, strand: 0.3, quay: 0.3, 'ice shelf': 0.3, inlet: 0 };
