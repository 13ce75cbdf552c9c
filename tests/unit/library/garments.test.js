import { describe, expect, test } from 'vitest';
import { loadThing } from '../../../src/library/load.ts';
import { boundsOfParts } from '../../../src/library/measure.ts';

/** The bounds of a thing's first part on a bone, measured from a socket and in that socket's widths. */
function trunkOf({ parts, sockets }, socket, bone) {
  const { at, width } = sockets[socket];
  const { min, max } = boundsOfParts([parts.find((part) => part.bone === bone)]);
  return [min, max].map((corner) => corner.map((value, axis) => (value - at[axis]) / width));
}

describe.each(['t shirt', 'shirt', 'jacket', 'sweater', 'suit', 'dress'])('a %s', (name) => {
  test.each(['person', 'woman', 'boy', 'panda', 'monkey'])('goes right round a %s', async (wearer) => {
    const [clothMin, clothMax] = trunkOf(await loadThing(name), 'grip');
    const [bodyMin, bodyMax] = trunkOf(await loadThing(wearer), 'body', 'body');
    for (const axis of [0, 2]) {
      expect(clothMin[axis]).toBeLessThan(bodyMin[axis]);
      expect(clothMax[axis]).toBeGreaterThan(bodyMax[axis]);
    }
  });
});
