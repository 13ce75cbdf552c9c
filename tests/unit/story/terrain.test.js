import { describe, expect, test } from 'vitest';
import { WATERLINE } from '../../../src/library/islands.ts';
import { direct } from '../../../src/studio/direct.ts';
import { centerOf } from '../../../tools/bench/stories/geometry.ts';
import { film } from './scripts.js';

const [X, Y] = [0, 1];
const SHARES = Array.from({ length: 21 }, (_, step) => step / 20);

/** The heights of a member's feet through a beat, each with how far along it is. */
const trackOf = (during, id, beat = 0) =>
  SHARES.map((share) => during(beat, share)(id)).map((box) => ({ x: centerOf(box)[X], y: box.min[Y] }));

describe('terrain', () => {
  test.each(['hillock', 'summit', 'cliff'])('a goat climbs a %s, and stays up there', async (land) => {
    const { before, after } = await film(['goat', land], [{ who: 'goat', does: 'climb', to: land }]);
    expect(before('goat').min[Y]).toBeLessThan(0.1);
    expect(after('goat').min[Y]).toBeGreaterThan(after(land).max[Y] - 0.2);
  });

  test('a ball that rolls down a hill starts on top, and never goes up', async () => {
    const beats = [{ who: 'ball', does: 'roll', from: 'hillock', where: 'down' }];
    const { during, after } = await film(['ball', 'hillock'], beats);
    const track = trackOf(during, 'ball');
    expect(track[0].y).toBeGreaterThan(2);
    track.slice(1).forEach(({ y }, step) => expect(y).toBeLessThan(track[step].y + 0.3));
    expect(after('ball').min[X]).toBeGreaterThan(after('hillock').max[X] - 1);
  });

  test.each([
    ['footbridge', (y) => y > 0.7],
    ['chasm', (y) => y > 2.4],
    ['river crossing', (y) => y < -0.3],
  ])('a dog crosses a %s at the height that it calls for', async (thing, isRight) => {
    const beats = [{ who: 'dog', does: 'cross', to: 'land' }];
    const { during, before, after } = await film(['dog', { id: 'land', thing }], beats);
    expect(trackOf(during, 'dog').some(({ y }) => isRight(y))).toBe(true);
    expect(centerOf(after('dog'))[X] - centerOf(before('dog'))[X]).toBeGreaterThan(6);
  });

  test.each([
    ['two hikers walk up a hill', 'hillock'],
    ['a fox leaps over a creek', 'river crossing'],
    ['a tractor drives across the bridge', 'footbridge'],
  ])('"%s" brings the place on stage, on dry land', async (prompt, thing) => {
    const { cast, world } = await direct(prompt);
    expect(cast.map((role) => role.thing)).toContain(thing);
    expect(['lake', 'harbour']).not.toContain(world);
  });

  test('a place that is only stood in stays the world', async () => {
    const { cast } = await direct('a cow on a hill');
    expect(cast.map(({ thing }) => thing)).toEqual(['cow']);
  });
});

describe('a shore', () => {
  test.each(['lake', 'ocean', 'beach', 'snow'])(
    'in the %s world, one dives from land into water',
    async (world) => {
      const { before, after } = await film(['boy'], [{ who: 'boy', does: 'dive' }], { world });
      expect(before('boy').min[Y]).toBeGreaterThan(-0.05);
      expect(centerOf(before('boy'))[X]).toBeLessThan(WATERLINE);
      expect(after('boy').min[Y]).toBeLessThan(-0.3);
      expect(centerOf(after('boy'))[X]).toBeGreaterThan(WATERLINE);
    },
  );

  test('whoever climbs out was in the water, and ends on land', async () => {
    const { before, after } = await film(['dog'], [{ who: 'dog', does: 'climb', where: 'out of' }], {
      world: 'lake',
    });
    expect(before('dog').min[Y]).toBeLessThan(-0.3);
    expect(after('dog').min[Y]).toBeGreaterThan(0);
  });

  test('a pond in a world of water is that water, and is not reported missing', async () => {
    const beats = [{ who: 'cat', does: 'jump', to: 'pond', where: 'into' }];
    const { screenplay, after } = await film(['cat', 'pond'], beats, { world: 'lake' });
    expect(screenplay.shots[0].figures).toHaveLength(1);
    expect(screenplay.skipped).toEqual([]);
    expect(after('cat').min[Y]).toBeLessThan(-0.3);
  });
});
