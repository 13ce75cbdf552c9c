import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read } from '../../../src/reader/read.ts';
import { members } from './script.js';

/** Sentences with a gap, and words for it that no one picture could show two of. */
const GAPS = [
  ['a farmer scatters _ on the ground', 'grain, gravel, confetti, petals, pollen'],
  ['a man stirs a cup of _', 'tea, coffee, milk, lemonade, glue'],
  ['a pot of _ boils over', 'milk, soup, water, porridge, wax'],
  ['a dog pushes a door open with its _', 'ear, tail, paw, belly, tongue'],
  ['a lion yawns, and then rests its _ on a rock', 'head, tail, paw, belly'],
  ['a girl holds a shell to her _', 'ear, knee, chest, chin'],
  ['a bottle rolls, and then stops at a chair _', 'leg, back, arm, handle'],
  ['a woman presses the _ of a washing machine', 'button, lid, door, lever'],
  ['an arrow hits the _ of a target', 'center, edge, corner, base'],
  ['a boy sits in a _ box', 'cardboard, wooden, plastic, paper, low, long, flat'],
  ['a boy stacks some _ blocks', 'wooden, rubber, high, short, soft'],
  ['a girl climbs a ladder to the _', 'sky, ceiling, surface, corner'],
  ['a man _ a door open', 'kicks, blows, saws, burns, pushes'],
  ['a carpenter blows away the _', 'sawdust, steam, crumbs, dust'],
];

test('of two words that give the same script, one at least is listed as skipped', async () => {
  const pairs = fc
    .constantFrom(...GAPS)
    .chain(([sentence, words]) =>
      fc.tuple(
        fc.constant(sentence),
        fc.shuffledSubarray(words.split(', '), { minLength: 2, maxLength: 2 }),
        fc.constantFrom('', 'A cat sleeps. Then '),
      ),
    );
  const property = fc.asyncProperty(pairs, async ([sentence, words, opening]) => {
    const [first, second] = await Promise.all(
      words.map(async (word) => {
        const { script, skipped } = await read(opening + sentence.replace('_', word));
        return {
          picture: JSON.stringify({ ...script, prompt: '' }),
          isListed: skipped.join().includes(word),
        };
      }),
    );
    expect(first.picture !== second.picture || first.isListed || second.isListed).toBe(true);
  });
  await fc.assert(property, { seed: 14, numRuns: 400 });
});

const skips = (name, rows) =>
  describe(name, () =>
    test.each(rows)('%s', async (prompt, ...words) => expect((await read(prompt)).skipped).toEqual(words)),
  );

skips('a word that nothing in the script carries is listed', [
  ['A dog pushes a door open with its nose', 'nose'],
  ['A lion rests its head on its paws', 'head on its paws'],
  ['A goat eats leaves from a low branch', 'low'],
  ['An arrow hits the center of the target', 'center'],
  ['A girl climbs a ladder to the sky', 'sky'],
  ['A man kicks a door open', 'kicks'],
  ['A boy bounces a ball twice', 'twice'],
  ['A sushi chef waves', 'sushi'],
]);

skips('a word that the verb, the world or a thing shows is not', [
  ['A duck waddles to a pond, and then jumps into the water'],
  ['A whale spouts water'],
  ['A crab walks on the beach, and then buries itself in the sand'],
  ['A carpenter saws a plank in half'],
  ['A baker cuts a cake into slices'],
  ['A man pushes a door open'],
  ['A seal balances a ball on its nose'],
  ['A man in a long-sleeved shirt'],
  ['An elevator opens its doors'],
]);

members('a word is shown where the script has a field for it', [
  ['a pot of milk', { thing: 'cooking pot', details: [{ part: 'liquid', color: 'white' }] }],
  ['a cardboard box', { thing: 'box', finish: 'cardboard' }],
  ['a woman with a bun and a red dress', { look: { hair: 'bun' } }],
  ['a woman with a braid and blue jacket', { look: { hair: 'ponytail' } }],
  ['a man with a crew cut and green shirt', { look: { hair: 'short' } }],
  ['a dog writing BONEZ on a chalkboard', { thing: 'dog' }, { thing: 'chalkboard', text: 'BONEZ' }],
  ['a wizard with a hat', { wears: ['wizard hat'] }],
]);
