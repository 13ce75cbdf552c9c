import { expect, test } from 'vitest';
import { hexOf } from '../../../src/library/variants/colors.ts';
import { read } from '../../../src/reader/read.ts';
import { HUES } from '../../../src/screenplay/terms.ts';
import { direct } from '../../../src/studio/direct.ts';
import { revise } from '../../../src/studio/revise.ts';

const brightnessOf = (color) => Buffer.from(hexOf(color).slice(1), 'hex').reduce((sum, each) => sum + each);

test.each(HUES)('%s has a lighter and a darker shade', (hue) => {
  expect(brightnessOf(`light ${hue}`)).toBeGreaterThan(brightnessOf(hue));
  expect(brightnessOf(`dark ${hue}`)).toBeLessThan(brightnessOf(hue));
});

test.each([
  ['a pale pink pig', { color: 'light pink' }],
  ['a navy car', { color: 'dark blue' }],
  ['a dark gray wolf', { color: 'dark grey' }],
  ['a woman with pigtails and light brown skin', { look: { hair: 'pigtails', skin: 'tan' } }],
  ['a teenager', { look: { age: 'young' } }],
  ['a hooded monkey', { wears: ['hood'] }],
])('%s looks it', async (prompt, looks) => {
  const { script, skipped } = await read(prompt);
  expect(script.cast).toMatchObject([looks]);
  expect(skipped).toEqual([]);
});

test('a backdrop takes a shade', async () => {
  expect((await direct('a dog on a pale blue backdrop')).shots[0].backdrop).toBe(hexOf('light blue'));
});

test('a shade answers to its plain name in an edit', async () => {
  const { script } = await direct('a light blue cat and a red cat');
  const { cast } = await revise(script, 'remove the blue cat');
  expect(cast.map(({ color }) => color)).toEqual(['red']);
});
