import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read } from '../../../src/reader/read.ts';
import { beatsOf, members, tells } from './script.js';

tells('how a thing changes', [
  ['The rubber ball turned into a marble ball', 'ball CHANGE {finish:marble}'],
  ['A van changes from muddy to clean', 'van CHANGE {finish:plain}'],
  ['A flashlight changes from off to on', 'flashlight LIGHT'],
  ["A barn's roof changes from grey to red", 'barn CHANGE {details:[{part:roof,color:red}]}'],
  ['The tea in a cup changes from green to brown', 'cup CHANGE {details:[{part:liquid,color:brown}]}'],
]);

members('how it was before', [
  ['The rubber ball turned into a marble ball', { thing: 'ball', finish: 'rubber' }],
  [
    "A blue car's wheels change from black to gold",
    { color: 'blue', details: [{ part: 'wheel', color: 'black' }] },
  ],
  ['The stone chimney turned into a brick chimney', { thing: 'chimney', finish: 'stone' }],
]);

describe('a place that changes', () => {
  test('in colour has its ground turn', async () => {
    const { script, skipped } = await read('The lawn changes from brown to green');
    expect(script.scenes).toMatchObject([{ world: 'meadow', ground: ['brown', 'green'] }]);
    expect(skipped).toEqual([]);
  });

  test('in hour or season is shown twice', async () => {
    expect((await read('A village changes from night to day')).script.scenes).toMatchObject([
      { world: 'village', hour: 'night' },
      { world: 'village', hour: 'day' },
    ]);
  });
});

test('a journey is no change of colour', async () => {
  expect((await beatsOf('A man goes from the red house to the blue car')).join()).not.toContain('CHANGE');
});

test('a quality that cannot be shown is reported', async () => {
  expect((await read('A vase changes from lopsided to red')).skipped).toEqual(['lopsided']);
});

test('any two materials are the before and the after', async () => {
  const material = fc.constantFrom(
    'paper',
    'leather',
    'glass',
    'bamboo',
    'brick',
    'rubber',
    'marble',
    'plastic',
  );
  const thing = fc.constantFrom('boat', 'ball', 'cup', 'chair', 'bottle', 'hat');
  const isRead = async (name, before, after) => {
    const { script } = await read(`The ${before} ${name} turned into a ${after} ${name}`);
    expect(script.cast).toMatchObject([{ thing: name, finish: before }]);
    expect(script.scenes[0].beats).toMatchObject([{ becomes: { finish: after } }]);
  };
  await fc.assert(fc.asyncProperty(thing, material, material, isRead), { seed: 16, numRuns: 40 });
});

describe('a change', () => {
  test.each([
    ['A tree stump changes from small to large as it decays', 'stump', [{ becomes: { size: 'big' } }]],
    ['A piece of coal changes from dull to glowing bright', 'rock', [{ does: 'light' }]],
    ['A traffic light changes from red to green', 'traffic light', [{ does: 'light' }]],
    ['A cube changes from square to round', 'cube', [{ becomes: { thing: 'sphere' } }]],
    ['The plastic straw turned into a metal straw', 'drinking straw', [{ becomes: { finish: 'metal' } }]],
    ['A shadow changes from short to long', 'ground shadow', [{ becomes: { size: 'big' } }]],
  ])('%s', async (prompt, thing, beats) => {
    const { script } = await read(prompt);
    expect(script.cast).toMatchObject([{ thing }]);
    expect(script.scenes[0].beats).toMatchObject(beats);
  });

  test('darkens a street from daylight, and reports the cause', async () => {
    const { script, skipped } = await read('A street changes from bright to dark as night falls');
    expect(script.scenes).toMatchObject([{ hour: 'day', beats: [{ does: 'darken' }] }]);
    expect(skipped).toEqual(['night falls']);
  });
});

describe("a person's pastime", () => {
  test('gives an animal or a thing the limbs for it', async () => {
    const { script } = await read('A goat and a kettle playing chess');
    expect(script.cast.map(({ has }) => has)).toEqual([['face and limbs'], ['face and limbs']]);
  });

  test('is not stopped by what follows the comma, which is reported', async () => {
    const { script, skipped } = await read('A pear doing ballet, leaping over a bench');
    expect(script.scenes[0].beats).toMatchObject([{ does: 'do ballet' }]);
    expect(script.cast).toHaveLength(1);
    expect(skipped.join()).toContain('bench');
  });

  test('leaves a person, and an animal at its own business, as they are', async () => {
    expect(await beatsOf('A dog sitting on a couch, eating a bone')).toHaveLength(2);
    expect((await read('A woman playing chess')).script.cast[0].has).toBeUndefined();
  });
});

members('a thing with a feeling', [['a sad teapot', { thing: 'teapot', feels: 'sad' }]]);
