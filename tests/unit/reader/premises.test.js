import { describe, expect, test } from 'vitest';
import { read } from '../../../src/reader/read.ts';
import { beatsOf, tells } from './script.js';

const RACE =
  'A goat, a kettle, a cart, and a hat are having a race. The goat waves while sitting in the cart, ' +
  'but the hat lands on everyone.';

describe('a story that opens by listing its company', () => {
  test('is set where they would be, and opens on them all', async () => {
    const { script } = await read(RACE);
    expect(script.scenes[0].world).toBe('stadium');
    expect((await beatsOf(RACE))[0]).toBe('goat+kettle+cart+hat RACE');
  });

  test('has a rider get on before it does anything there', async () => {
    expect((await beatsOf(RACE)).slice(1, 3)).toEqual(['goat SIT into to:cart', 'goat WAVE']);
  });

  test('keeps its things as they are, and adds no onlookers', async () => {
    const { cast } = (await read(RACE)).script;
    expect(cast.filter(({ has }) => has)).toEqual([]);
    expect(cast.map(({ thing }) => thing)).not.toContain('person');
  });
});

tells('a verb has the sense that its clause gives it', [
  [
    'A kettle boils, releases steam, and then switches off.',
    'kettle BOIL',
    'kettle STEAM',
    'kettle SWITCH OFF',
  ],
  ['A turtle breaks out of an egg.', 'turtle EMERGE out of from:egg'],
  ['A sheep chews grass.', 'sheep GRAZE'],
  ['A girl waves a flag.', 'girl SWING flag'],
  ['A boy zips a suitcase.', 'boy ZIP UP suitcase'],
  ['A ball rolls, and then stops beside a box.', 'ball ROLL', 'ball STOP beside to:box'],
  ['A man crumples a newspaper.', 'man TRANSFORM newspaper {thing:paper ball}'],
]);
