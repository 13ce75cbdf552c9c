import { expect, test } from 'vitest';
import { EFFECT_FILES } from '../../../src/library/generated/files.ts';
import { loadThing } from '../../../src/library/load.ts';
import { boundsOf } from '../../../src/library/measure.ts';
import { VERBS } from '../../../src/library/verbs/index.ts';
import { OCCASIONS } from '../../../src/reader/english/occasions.ts';
import { wholeLexicon } from '../../../src/reader/english/words/dictionary.ts';
import { direct } from '../../../src/studio/direct.ts';
import { listLibrary } from '../../../src/studio/list.ts';

const whole = await wholeLexicon();
const { things, cutouts, worlds } = await listLibrary();

test('every card is made of things that exist', () => {
  const names = OCCASIONS.flatMap(({ cast, holds }) => [
    holds,
    ...cast.flatMap(({ thing, wears }) => [thing, wears]),
  ]);
  expect(names.filter((name) => name && !things.includes(name) && !cutouts.includes(name))).toEqual([]);
  expect(OCCASIONS.filter(({ set, does }) => !worlds.includes(set.world) || !VERBS.has(does))).toEqual([]);
});

test('every word leads to something that exists', () => {
  const names = new Set([...things, ...cutouts]);
  const isSound = ({ thing, standIn, place, hint, effect, prop, gear, verb, nearVerb }) =>
    [verb, nearVerb].every((name) => !name || VERBS.has(name)) &&
    [thing, standIn, gear].every((name) => !name || names.has(name)) &&
    [place, hint].every((name) => !name || worlds.includes(name)) &&
    (!effect || effect in EFFECT_FILES) &&
    (!prop || whole.lookUp([prop])?.thing);
  expect([...whole.phrases].filter(([, senses]) => !isSound(senses))).toEqual([]);
});

test('every name in the library, as a prompt, stages itself', async () => {
  const misses = [];
  for (const name of [...things, ...cutouts])
    if ((await direct(name)).cast[0]?.thing !== name) misses.push(name);
  for (const name of worlds) if ((await direct(name)).world !== name) misses.push(name);
  expect(misses).toEqual([]);
});

test('every cut-out is a thick, bevelled model with a coat', async () => {
  for (const name of cutouts) {
    const thing = await loadThing(name);
    const { min, max } = boundsOf(thing);
    expect(Math.min(...max.map((end, axis) => end - min[axis])), name).toBeGreaterThan(0.1);
    expect(thing.parts[0].shape.bevel, name).toBeGreaterThan(0);
    expect(
      thing.parts.some(({ paint }) => paint === thing.coat[0]),
      name,
    ).toBe(true);
  }
  await expect(loadThing('constructor')).rejects.toThrow('nothing called');
});
