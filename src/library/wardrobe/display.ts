import { regionOf } from '../anatomy/body.ts';
import type { Thing } from '../model.ts';
import { group } from '../modelling/index.ts';
import { add } from '../modelling/placement.ts';
import { cap } from '../plans/hats.ts';
import { WHITE } from '../plans/palette.ts';
import { person } from '../plans/person.ts';
import { sewnFor } from './dress.ts';
import { GARMENTS } from './garments.ts';
import type { GarmentName } from './names.ts';
import { shade } from './trimmings.ts';

/** It has a hat, so that a coat's hood hangs down. */
const DUMMY = person({ skin: WHITE, outfit: { top: WHITE, legs: WHITE }, head: cap(WHITE), stature: 0.2 });
/** A person's units are brought up to the size of other props. */
const SCALE = 1.6;
/** From the top of a garment to its wearer's chest: a long coat hangs from there, and not from its middle. */
const CHEST_DROP = 0.42;
const METRES_PER_UNIT = 0.7;

/** A garment with no one in it, to be shown alone, held, or hung on what has no body to cut it to. */
export function onDisplay(name: GarmentName, traits: Partial<Thing> = {}): Thing {
  const { color, covers } = GARMENTS[name];
  const parts = group({ scale: SCALE }, sewnFor(DUMMY, [{ thing: name }])).map((part) => ({
    ...part,
    bone: 'root',
  }));
  const { at, radii } = regionOf(parts);
  // What is worn below the waist hangs from its top.
  const isLow = covers.some((cover) => cover === 'seat' || cover === 'feet') && !covers.includes('chest');
  const chest = add(at, [0, Math.max(0, radii[1] - CHEST_DROP * SCALE), 0]);
  const grip = isLow
    ? { at: add(at, [0, radii[1], 0]), width: 0.7 * SCALE }
    : { at: chest, width: 0.875 * SCALE };
  return {
    category: 'clothing',
    plan: 'prop',
    metres: ((Math.max(...radii) * 2) / SCALE) * METRES_PER_UNIT,
    habitat: 'bedroom',
    wornOn: 'body',
    bestYaw: 15,
    coat: [color, shade(color)].filter((hex) => parts.some(({ paint }) => paint === hex)),
    parts,
    sockets: { grip },
    ...traits,
  };
}
