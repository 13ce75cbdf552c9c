import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueAt } from '../../../src/stage/rig/curve.ts';

const keyLists = fc.array(fc.integer({ min: -90, max: 90 }), { minLength: 1, maxLength: 9 });
const cycles = fc.double({ min: -3, max: 3, noNaN: true });

test('a track passes through its keys and never overshoots them', () => {
  fc.assert(
    fc.property(keyLists, cycles, (keys, cycle) => {
      keys.forEach((key, index) => expect(valueAt({ keys }, index / keys.length)).toBeCloseTo(key));
      expect(valueAt({ keys }, cycle)).toBeGreaterThanOrEqual(Math.min(...keys) - 1e-9);
      expect(valueAt({ keys }, cycle)).toBeLessThanOrEqual(Math.max(...keys) + 1e-9);
    }),
    { seed: 1 },
  );
});

test('a track ends where it began, plus its gain', () => {
  fc.assert(
    fc.property(keyLists, fc.constantFrom(0, 360), (keys, gain) => {
      expect(valueAt({ keys, gain }, 1 - 1e-9)).toBeCloseTo(keys[0] + gain);
    }),
    { seed: 1 },
  );
});
