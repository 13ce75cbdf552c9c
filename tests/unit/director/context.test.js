import { expect, test } from 'vitest';
import { casts, shotOf, worldOf } from './reading.js';

casts('a noun is read by the words around it', [
  ['a Kenyan flag', 'Kenyan flag as flag'],
  ['the flag of Peru', 'flag of Peru as flag'],
  ['a big blue flag', 'blue flag'],
  ['a lamp in an alley', 'street lamp'],
  ['a lamp in a bedroom in the city', 'lamp'],
  ['a green ball', 'green ball'],
  ['a pirate playing cards', 'pirate', 'playing cards'],
]);

casts('several colours are shared out', [
  ['four cubes in green and pink', '2 green cube', '2 pink cube'],
  ['red, green and blue balloons', 'red balloon', 'green balloon', 'blue balloon'],
  ['two red and white umbrellas', '2 red umbrella'],
]);

test('each of an assortment has its own tint', async () => {
  const { figures } = await shotOf('three cones in blue, yellow and red');
  expect(new Set(figures.map(({ tint }) => tint)).size).toBe(3);
});

test.each(['a man riding a camel', 'a woman chasing a camel'])(
  '%s is where the camel lives',
  async (prompt) => {
    expect(await worldOf(prompt)).toBe(await worldOf('a camel'));
  },
);

test('fruit hangs in the crown of a tree, each in its own place', async () => {
  const fruit = (await shotOf('nine lemons on a tree')).figures.filter(({ thing }) => thing === 'lemon');
  expect(fruit.map(({ mount }) => mount.bone)).toEqual(Array(9).fill('crown'));
  expect(new Set(fruit.map(({ position }) => position.join())).size).toBe(9);
});

test('a lone walker opens three-quarters on, and faces the way it goes', async () => {
  const [{ path, yaw }] = (await shotOf('a robot walking')).figures;
  const heading = (90 + path.offset * 360) % 360;
  expect([yaw, path.radii[0]]).toEqual([0, path.radii[1]]);
  expect(heading).toBeGreaterThan(15);
  expect(heading).toBeLessThan(45);
});
