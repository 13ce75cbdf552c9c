import { describe, expect, test } from 'vitest';
import { read } from '../../../src/reader/read.ts';
import { members, tells } from './script.js';

describe('a card', () => {
  test.each([
    'Get well soon, Mr. Okafor!',
    'Good luck Dr. Ng!',
    'With deepest sympathy',
    "Happy St. Patrick's Day!",
    'Happy World Book Day!',
  ])('has all the words of "%s"', async (prompt) => {
    const { script } = await read(prompt);
    expect(script.scenes[0].beats.find(({ does }) => does === 'title').text).toBe(prompt);
    expect(script.cast.length).toBeGreaterThan(1);
  });
});

tells('one speaker among several', [['a cow and a pig, and a farmer says "Lunch"', 'farmer SAY "Lunch"']]);

describe('a plain backdrop', () => {
  test.each([
    ['a cat on a papaya whip background', '#ffefd5'],
    ['a cat on a royal blue background', '#4169e1'],
    ['a cat, background #0a0b0c', '#0a0b0c'],
    ['a cat on a red background', 'red'],
    ['a cat on a snow background', undefined],
    ['a cat with a house in the background', undefined],
  ])('of "%s" is %s', async (prompt, backdrop) => {
    expect((await read(prompt)).script.scenes[0].backdrop).toBe(backdrop);
  });
});

members('hair and beards', [
  ['a man with a grey beard and red hair', { look: { hairColor: 'red', beardColor: 'grey' } }],
  ['a man with red hair and a grey beard', { look: { hairColor: 'red', beardColor: 'grey' } }],
  ['a girl with an afro', { look: { hair: 'afro' } }],
  [
    'a boy with a red ponytail and blue gloves',
    { look: { hair: 'ponytail', hairColor: 'red' }, wears: [{ color: 'blue' }] },
  ],
  [
    'a boy with blue gloves and a pink mohawk',
    { look: { hair: 'mohawk', hairColor: 'pink' }, wears: [{ color: 'blue' }] },
  ],
]);
