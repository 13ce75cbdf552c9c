import { describe, expect, test } from 'vitest';
import { read } from '../../../src/reader/read.ts';
import { members, tells } from './script.js';

const thingsIn = async (prompt) => (await read(prompt)).script.cast.map(({ thing }) => thing);

tells('a verb that is left out is meant again', [
  ['a woman gives the dog a bone and the cat a fish', 'woman GIVE bone to:dog', 'woman GIVE fish to:cat'],
  [
    'a man puts a cup on a shelf and a book on a chair',
    'man PUT cup onto to:shelf',
    'man PUT book onto to:chair',
  ],
]);

tells('a participle says what comes of the event before it', [
  ['a turtle slips off a rock, landing on its back', 'turtle SLIP off from:rock', 'turtle LAND ON ITS BACK'],
  [
    'a man throws a stone at a bottle, knocking it over',
    'man THROW stone to to:bottle',
    'stone KNOCK OVER bottle',
  ],
  ['a dragon hits a barn, setting it ablaze', 'dragon HIT barn', 'dragon IGNITE barn'],
]);

tells('a pronoun is whichever suits its verb', [
  [
    'a man turns on a lamp, lifts a cup, and turns it off',
    'man TURN ON lamp',
    'man LIFT cup',
    'man TURN OFF lamp',
  ],
  ['a boy throws a ball at three cups, and they fall', 'boy THROW ball to to:cup', 'cup FALL'],
  ['a cat knocks a cup off a shelf, which smashes', 'cat KNOCK cup off from:shelf', 'cup SMASH'],
  [
    'a man pulls a rope, a tractor starts, and he pushes it',
    'man PULL rope',
    'tractor TURN ON',
    'man PUSH tractor',
  ],
  [
    'a girl puts a battery in a flashlight and turns it on',
    'girl PUT battery into to:flashlight',
    'girl TURN ON flashlight',
  ],
  ['a calf runs to a pond, and a girl helps it up', 'cow RUN to:pond', 'girl HELP UP cow'],
  ['a gull steals some fries and eats them', 'seagull STEAL fries', 'seagull EAT fries'],
  ['a king, whose dog sleeps, opens a door', 'dog SLEEP', 'king OPEN door'],
  ['a girl releases a bird to fly away', 'girl RELEASE bird', 'bird FLY away'],
]);

tells('an object can say what its verb is', [
  ['a boy gives a cart a push', 'boy PUSH cart'],
  ['a boy lends a girl a hand', 'boy HELP girl'],
  ['Mia throws Ben the ball', 'mia THROW ball to:ben'],
]);

members('what is said beside a noun is said of it', [
  ['a cloud in love', { thing: 'cloud', feels: 'in love' }],
  ['8 cats', { thing: 'cat', count: 8 }],
  ['no cats, just two dogs', { thing: 'dog', count: 2 }],
  ['an astronaut and a male nurse', { thing: 'astronaut' }, { thing: 'nurse', look: { gender: 'male' } }],
  ['Luna, our office dog', { thing: 'dog', name: 'Luna' }],
]);

test('a leading space and trailing tags change nothing', async () => {
  const beatsOf = async (prompt) =>
    (await read(prompt)).script.scenes.map(({ start, beats }) => [start, beats]);
  for (const prompt of ['under a tripod riding a cat', 'a lamp then'])
    expect(await beatsOf(`  ${prompt}. 8k, hyperrealistic`)).toEqual(await beatsOf(`${prompt}.`));
});

describe('a thing is staged once, whatever it is called', () =>
  test.each([
    ['a poodle runs, and the dog sits', 'poodle'],
    ['an eagle lands, and then the bird sleeps', 'eagle'],
    ['a cat jumps on a piano and presses the keys', 'cat', 'piano'],
    ['a man lifts a phone, and the screen lights up', 'man', 'cell phone'],
    ['a girl looks at some books and takes a book', 'girl', 'book'],
    ['two friends sit down. Mark waves and Lisa claps', 'man', 'woman'],
    ['a dog sees its reflection in a mirror', 'dog', 'mirror'],
  ])('%s', async (prompt, ...things) => expect(await thingsIn(prompt)).toEqual(things)));

test('a saying stages none of its nouns, and is reported', async () => {
  const { script, skipped } = await read('a man breaks the ice');
  expect([script.cast.length, skipped]).toEqual([1, ['breaks the ice']]);
});

test('a plot stages what takes part, and reports what is only told of', async () => {
  const plot =
    'A young girl set off to find the realm of fire. Legend claimed that nobody had returned from it. She crossed ' +
    'the desert, showing no signs of fatigue, and met a fox, which gave her a key. The voice within her grew ' +
    'stronger. She solved an ancient riddle, earned the heart of the mountain, opened a gate with the key, and ' +
    'at last became the heir of the dragons.';
  expect(await thingsIn(plot)).toEqual(['girl', 'fox', 'key', 'gate']);
  expect((await read(plot)).skipped.join()).toMatch(/solved an ancient riddle/);
});

tells('"it" is what the verb suits', [
  [
    'a girl drops an ice cream, then the sun comes out and it melts',
    'girl DROP ice-cream',
    'sun COME OUT',
    'ice-cream MELT',
  ],
  ['a boy gives a banana to a monkey and it dances', 'boy GIVE banana to:monkey', 'monkey DANCE'],
]);
