import { expect, test } from 'vitest';
import { EFFECT_FILES, THING_FILES, WORLD_FILES } from '../../../src/library/generated/files.ts';

const survivesJson = (value) =>
  typeof value === 'object' && value !== null
    ? [Object, Array].includes(value.constructor) && Object.values(value).every(survivesJson)
    : Number.isFinite(value) || ['string', 'boolean', 'undefined'].includes(typeof value);

test.each([
  ['thing', THING_FILES],
  ['world', WORLD_FILES],
  ['effect', EFFECT_FILES],
])('every %s can be shipped as JSON', async (_, files) => {
  const pieces = await Promise.all(Object.values(files).map((load) => load()));
  expect(Object.keys(files).filter((_, index) => !survivesJson(pieces[index].default))).toEqual([]);
});
