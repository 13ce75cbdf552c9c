import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wrapText } from '../../../src/stage/set/wrap-text.ts';

const lengthOf = (text) => [...new Intl.Segmenter().segment(text)].length;
const wrap = (text) => wrapText(text, 12, 2, lengthOf);

test.each([
  ['a red fox', ['a red fox']],
  ['  a red\n\tfox ', ['a red fox']],
  ['three foxes on a beach', ['three foxes', 'on a beach']],
  ['three foxes on a beach at sunset', ['three foxes', 'on a beach…']],
  ['海'.repeat(14), ['海'.repeat(12), '海海']],
  ['👩‍🚀'.repeat(30), ['👩‍🚀'.repeat(12), `${'👩‍🚀'.repeat(11)}…`]],
])('wraps %j', (text, lines) => expect(wrap(text)).toEqual(lines));

test('no text overflows the card', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 80 }), (text) => {
      const lines = wrap(text);
      expect(lines.length).toBeLessThanOrEqual(2);
      for (const line of lines) expect(lengthOf(line)).toBeLessThanOrEqual(12);
    }),
    { seed: 1 },
  );
});
