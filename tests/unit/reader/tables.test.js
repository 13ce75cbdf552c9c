import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VERBS } from '../../../src/library/verbs/index.ts';
import { ruleOf, wholeLexicon } from '../../../src/reader/english/words/dictionary.ts';
import { FRONT_PAGE } from '../../../src/reader/english/words/pages/opened.ts';
import { TABLES } from '../../../src/reader/english/words/tables/index.ts';
import { firstOf } from '../../../src/reader/rules.ts';
import { listLibrary } from '../../../src/studio/list.ts';

await wholeLexicon();

const factsIn = (slot = '') => slot.split(/[+|]/).map((fact) => fact.replace('!', ''));

test.each(Object.entries(TABLES))('the pages decide as the %s table does in its order', (name, rows) => {
  const inOrder = firstOf(rows);
  const someRows = fc.array(fc.constantFrom(...rows), { minLength: 1, maxLength: 3 });
  const property = fc.property(someRows, fc.infiniteStream(fc.nat(3)), (picked, dice) => {
    const slots = [0, 1, 2, 3].map((at) => {
      const facts = picked.flatMap(([pattern]) => factsIn(pattern.split(' ')[at]));
      return new Set(facts.filter(() => dice.next().value > 0));
    });
    expect(ruleOf(name, ...slots)?.reason).toBe(inOrder(...slots)?.reason);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('every rule leads to a verb or a thing that exists', async () => {
  const { things, cutouts } = await listLibrary();
  const names = new Set([...things, ...cutouts, undefined]);
  expect(TABLES.verb.filter(([, verb]) => !VERBS.has(verb.replace(', alone', '')))).toEqual([]);
  expect(TABLES.noun.filter(([, thing]) => !names.has(thing))).toEqual([]);
});

test('a rule about one word does not come with the reader, and no reason is shipped', () => {
  const shipped = JSON.stringify(FRONT_PAGE.rules);
  expect(shipped).not.toContain('pitcher');
  expect(shipped).not.toContain('is an event');
});
