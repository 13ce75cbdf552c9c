import { describe, expect, test } from 'vitest';
import { direct } from '../../../src/studio/direct.ts';
import { castOf, casts, shotOf } from '../director/reading.js';

test('a whole sentence is read part by part', async () => {
  const screenplay = await direct('Three red foxes chasing a tiny robot across a beach at sunset');
  expect(screenplay).toMatchObject({ world: 'beach', frames: 240, unknown: [], shots: [{ hour: 'sunset' }] });
  expect(screenplay.cast).toMatchObject([
    {
      thing: 'fox',
      words: 'Three red foxes',
      noun: 'foxes',
      match: 'exact',
      count: 3,
      color: 'red',
      action: 'chase',
    },
    { thing: 'robot', words: 'a tiny robot', noun: 'robot', match: 'exact', count: 1 },
  ]);
});

casts('compounds', [
  ['a hot dog, a teddy bear and a fire truck', 'hot dog', 'teddy bear', 'fire truck'],
  ['a cowboy hat', 'cowboy hat'],
  ['a panda chef', 'panda', 'chef as chef hat'],
  ['a dog muzzle'],
  ['a dog shaped cake', 'cake'],
  ['dragon robot alien', 'dragon', 'robot', 'alien'],
  ['the keys of a piano', 'piano'],
]);

casts('counts', [
  ['twenty-five penguins', '25 penguin'],
  ['3 cats, two dogs and mice', '3 cat', '2 dog', '3 mouse'],
  ['five sheep', '5 sheep'],
  ['two dozen ducks', '24 duck'],
  ['a herd of cows', '8 cow'],
  ['a pair of scissors', 'scissors'],
  ['a 1965 bus', 'bus'],
  ['a 5 year old boy', 'boy'],
  ['three cats wearing hats', '3 cat', '3 hat'],
  ['a cat sees a dog. The cat runs', 'cat', 'dog'],
]);

casts('colours', [
  ['a blue cow next to a green bus', 'blue cow', 'green bus'],
  ['the cat is black and the dog is white', 'black cat', 'white dog'],
  ['a big, red and shiny apple', 'red apple'],
  ['an orange cat', 'orange cat'],
  ['an orange and a cat', 'orange', 'cat'],
]);

casts('negation and comparison', [
  ['a forest with no robots'],
  ['a knight without cats, dogs or horses', 'knight'],
  ['no dragons, just a knight', 'knight'],
  ['a man not wearing a hat', 'man'],
  ['a raccoon that looks like a turtle', 'raccoon'],
  ['a cat-like robot on a car-free street', 'robot'],
  ['neither cats nor dogs'],
  ['a castle made of pizza', 'castle'],
  ['I would like a dragon', 'dragon'],
]);

casts('words with several meanings', [
  ['a bear', 'bear'],
  ['a duck flies', 'duck'],
  ['a fly on a cake', 'fly', 'cake'],
  ['a man watches a bird', 'man', 'bird'],
  ['a woman with long blonde hair', 'woman'],
  ['a cat facing the camera', 'cat'],
  ['a cat on a stone floor', 'cat'],
]);

casts('prompts as they are really typed', [
  ['A DRAGON', 'dragon'],
  ['a “happy” robot’s dog', 'dog'],
  ['&quot;cat&quot; &amp; <b>dog</b>', 'cat', 'dog'],
  ['\ufeffa  red\nbus', 'red bus'],
  ['a fox, 8k, trending on artstation, hyperrealistic, unreal engine, by Van Gogh', 'fox'],
  ['foxes --ar 16:9 -motion 2 --no cars, people', '3 fox'],
  ['🐶🐶🐶 and a red 🚌', '3 dog', 'red bus'],
  ['__proto__ hasOwnProperty'],
]);

casts('what the words imply', [
  ['playing guitar', 'person', 'guitar'],
  ['a dog surfing', 'dog', 'surfboard'],
  ['a bus driving', 'bus'],
  ['flying through space at night'],
  ['me and my cat', 'person', 'cat'],
  ['cinematic space dragon video with glowing stars', 'dragon'],
]);

describe('the long tail', () => {
  test('typos are corrected, but for the odd one that the word filter takes for English', async () => {
    const typos = {
      drgaon: 'dragon',
      elefant: 'elephant',
      girafe: 'giraffe',
      pengiun: 'penguin',
      robbot: 'robot',
    };
    const casts = await Promise.all(Object.keys(typos).map(castOf));
    const corrected = Object.values(typos).filter((thing, index) => casts[index][0] === thing);
    expect(corrected.length).toBeGreaterThanOrEqual(4);
  });

  test('a cut-out is the thing itself', async () => {
    expect((await direct('a saxophone')).cast).toMatchObject([{ thing: 'saxophone', match: 'exact' }]);
  });

  test('a near relation is marked as a stand-in', async () => {
    expect(await castOf('a spaniel and an axolotl')).toEqual(['spaniel as dog', 'axolotl as lizard']);
  });

  test('what is not known is listed, not guessed', async () => {
    expect(await direct('a zorblax with a theremin')).toMatchObject({
      cast: [],
      unknown: ['zorblax', 'theremin'],
    });
  });

  test.each(['dragoon', 'wizened', 'hoarse', 'rocker', 'mousse', 'robust'])(
    'the real word "%s" is not taken for a typo',
    async (word) => expect((await direct(word)).cast.filter(({ match }) => match !== 'stand-in')).toEqual([]),
  );

  test.each(['wench', 'strumpet', 'idiot', 'redneck'])('"%s" casts nobody', async (word) => {
    expect(await castOf(`a ${word}`)).toEqual([]);
  });
});

describe('other languages', () => {
  test.each([
    'un chat noir dans la forêt',
    'ein Hund läuft durch den Wald',
    'собака на пляже',
    '一只猫在海滩上',
  ])('%s gets a clip and a note', async (prompt) =>
    expect(await direct(prompt)).toMatchObject({ cast: [], notes: [{ kind: 'not-english' }] }),
  );

  test.each(['a cafe in Los Angeles', 'pikachu', '🐱 !!!'])('%s gets no note', async (prompt) => {
    expect((await direct(prompt)).notes).toEqual([]);
  });
});

describe('limits', () => {
  test('a number past what the stage holds is capped, with a note', async () => {
    const { cast, notes } = await direct('1,000 ants');
    expect(cast[0].count).toBe(50);
    expect(notes).toEqual([{ kind: 'capped', thing: 'ant', asked: 1000, shown: 50 }]);
  });

  test('a shot holds 200 figures, and the few keep their number', async () => {
    expect(await castOf('a king, 50 cats, 50 dogs, 50 pigs, 50 cows')).toEqual([
      'king',
      '49 cat',
      '50 dog',
      '50 pig',
      '50 cow',
    ]);
  });

  test('in a long prompt the main subjects win', async () => {
    const clutter =
      'There is a lamp, a vase, a clock, a book, a cup, a fork, a spoon, a bowl and a candle. '.repeat(3);
    const { cast, unknown } = await direct(`${clutter} A tiger sleeps.`);
    expect(cast.map(({ thing }) => thing)).toContain('tiger');
    expect(unknown).toContain('candle');
  });
});

describe('the words that bring their own cast', () => {
  test.each(['car', 'cars', 'chase', 'city car chase'])(
    '"%s" sends three glowing cars across',
    async (prompt) => {
      const { figures } = await shotOf(prompt);
      expect(figures).toMatchObject(Array(3).fill({ thing: 'car', finish: 'neon', path: { kind: 'cross' } }));
      expect(new Set(figures.map(({ tint }) => tint)).size).toBe(3);
    },
  );

  casts('unless the prompt says more', [
    ['a car', 'car'],
    ['a dog chasing a cat', 'dog', 'cat'],
    ['cinematic sunset city chase with robots', '3 robot', '3 multicoloured car'],
  ]);

  test.each([
    ['stormy', 'lightning'],
    ['lightning', 'lightning'],
    ['dancing aliens', 'dance orbs'],
    ['a movie', 'camera rails'],
    ['fireworks', 'fireworks'],
  ])('"%s" adds %s', async (prompt, effect) => expect((await shotOf(prompt)).effects).toEqual([effect]));
});
