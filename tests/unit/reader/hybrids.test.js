import { describe, expect, test } from 'vitest';
import { direct } from '../../../src/studio/direct.ts';

const castOf = async (prompt) => (await direct(prompt)).script.cast;

describe('a list of borrowed parts', () => {
  test.each([
    ['A hamster with the pincers of a crab', 'hamster', ['crab arms']],
    ['A zebra with the plates of a stegosaurus', 'zebra', ['stegosaurus spines']],
    ['A dog with the hood of a cobra', 'dog', ['cobra hood']],
    ['A pig with the ears and tail of a fox', 'pig', ['fox ears', 'fox tail']],
    ['An owl with the face of a cat', 'cat', ['owl body']],
    ['A cow with the body of a cheetah and the head of a koala', 'koala', ['cow body', 'cheetah body']],
  ])('%s', async (prompt, thing, has) => {
    expect(await castOf(prompt)).toMatchObject([{ thing, has }]);
  });

  test('brings on no lender, and reports what it cannot lend', async () => {
    const { script, skipped } = await direct('A cat with the tusks of a boar and the strength of a bear');
    expect(script.cast).toMatchObject([{ thing: 'cat', has: ['boar tusks'] }]);
    expect(skipped).toEqual(['strength of a bear']);
  });

  test('is not joined by the guardian that it is called, and does what that does', async () => {
    const { script } = await direct('A shark with the legs of a crab, a proud guardian running on the beach');
    expect(script.cast).toHaveLength(1);
    expect(script.scenes[0]).toMatchObject({ world: 'beach', beats: [{ who: 'shark', does: 'run' }] });
  });

  test('is toured, with a closer look at small parts', async () => {
    const [{ cuts }] = (await direct('A giraffe with the eyes of an owl')).shots;
    const heights = cuts.map(({ box }) => box.max[1] - box.min[1]);
    expect(Math.min(...heights)).toBeLessThan(heights[0] * 0.6);
  });
});
