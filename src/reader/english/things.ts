import { CUTOUT_TRAITS, MODEL_TRAITS, TRAIT_SETS } from '../../library/generated/facts.ts';
import { THING_FILES } from '../../library/generated/files.ts';
import { listOf } from '../../library/vocabulary/lists.ts';
import type { Senses } from '../../library/vocabulary/senses.ts';

const LIVING = ['person', 'animal', 'creature'];
const NO_TRAITS: ReadonlySet<string> = new Set();

const sets = TRAIT_SETS.map(listOf).map(
  (its) => new Set(its.flatMap((trait) => (LIVING.includes(trait) ? [trait, 'living'] : trait))),
);
const traits = new Map(Object.keys(THING_FILES).map((name, at) => [name, sets[MODEL_TRAITS[at]!]!]));
for (const [at, names] of CUTOUT_TRAITS.entries())
  for (const name of listOf(names)) traits.set(name, sets[at]!);

/** A thing's category, and such facts as `living`, `wearable` and `rideable`. */
export const traitsOf = (thing = ''): ReadonlySet<string> => traits.get(thing) ?? NO_TRAITS;

/** The library's name for what would be staged for a word. */
export const thingOf = (senses?: Senses): string | undefined => senses?.thing ?? senses?.standIn;

export const isLiving = (senses?: Senses): boolean => traitsOf(thingOf(senses)).has('living');

/** Whether it has a model of its own, and is not a cut-out. */
export const isModelled = (thing = ''): boolean => Object.hasOwn(THING_FILES, thing);
