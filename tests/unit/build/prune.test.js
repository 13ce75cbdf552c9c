import { expect, test } from 'vitest';
import { prune } from '../../../tools/build/prune.ts';

const BUNDLE = `var result = (function () {
  class Shape {
    constructor() { this.isShape = true; }
    area() { return this.side() ** 2; }
    side() { return 3; }
    byString() { return 1; }
    byMessage() { return 'CALLED_FROM_OUTSIDE'; }
    unused() { return this.onlyFromUnused(); }
    onlyFromUnused() { return 'UNREACHABLE'; }
    skin() { return 'BEHIND_A_FLAG'; }
  }
  const measure = (shape) => (shape.isSkinned ? shape.skin() : shape.isShape && shape.area() + shape['byString']());
  return [new Shape(), new Shape()].map(measure);
})();`;

test('keeps what runs, and drops unnamed methods and the branches of absent classes', () => {
  const pruned = prune(BUNDLE, new Set(['byMessage']));
  expect(new Function(`${pruned}; return result`)()).toEqual([10, 10]);
  expect(pruned).toContain('CALLED_FROM_OUTSIDE');
  expect(pruned).not.toMatch(/UNREACHABLE|BEHIND_A_FLAG/);
});
